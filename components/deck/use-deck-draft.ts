import { useMemo } from "react";
import { gameIdOf } from "@/lib/client/game-change.ts";
import { type PreferenceHook, preference } from "@/lib/client/preference.ts";
import { parseJson, readOptional } from "@/lib/client/storage.ts";
import { distinctDeckSchema } from "@/lib/game/systems/deck/by-format.ts";
import type { InFormat } from "./playing-cards.ts";

const drafts = new Map<string, PreferenceHook<string>>();

/** An edit that no host would take yet, such as a deck over the cap. It waits on this device. */
export function useDeckDraft({ game, format }: InFormat): [number[] | undefined, (deck: number[] | undefined) => void] {
  const key = `hero_deck_draft_${gameIdOf(game.player)}_${format.id}`;
  const useStored = drafts.get(key) ?? preference<string>(key, [""], () => readOptional("localStorage", key) ?? "");
  drafts.set(key, useStored);
  const [text, store] = useStored();
  const draft = useMemo(() => distinctDeckSchema.safeParse(parseJson(text)).data, [text]);
  return [draft, (deck) => (deck || text) && store(JSON.stringify(deck) ?? "")];
}
