import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { deckKey } from "@/lib/game/systems/adviser/candidates.ts";
import { deckFor } from "@/lib/game/systems/deck/by-format.ts";
import { isDeckReady } from "@/lib/game/systems/deck/repair.ts";
import { deckMessages as m } from "@/lib/i18n/deck/messages.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { type DeckProps, DeckRow } from "./deck-row.tsx";
import { Repair } from "./repair.tsx";
import { TraitLine } from "./trait-line.tsx";
import { useDeckDraft } from "./use-deck-draft.ts";

/** A deck that is one tap from being the format's, with its repair if it needs one. */
export function DeckOffer({ onUsed, ...deck }: DeckProps & { onUsed?(): void }): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const { game, format, cardIds } = deck;
  const [draft, keepDraft] = useDeckDraft(deck);
  const inUse = !draft && deckKey(cardIds) === deckKey(deckFor(game.player, format.id));

  async function take(chosen: number[]): Promise<void> {
    if (!(await send({ type: "deck.set", format: format.id, cardIds: chosen }))) return;
    keepDraft(undefined);
    onUsed?.();
  }

  return (
    <>
      <DeckRow {...deck} />
      <TraitLine {...deck} />
      {isDeckReady(game.player, game.config, format, cardIds) ? (
        <Button look="primary" disabled={busy || inUse} onClick={() => take(cardIds)} className="mt-auto">
          {t(inUse ? m.inUse : m.use)}
        </Button>
      ) : (
        <Repair {...deck} label={t(m.useRepaired)} disabled={busy} onAccept={take} />
      )}
      <ErrorNotice error={error} />
    </>
  );
}
