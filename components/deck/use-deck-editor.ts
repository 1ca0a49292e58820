import { useState } from "react";
import type { Order } from "@/lib/client/host.ts";
import { useCommand } from "@/lib/client/player.ts";
import { deckFor } from "@/lib/game/systems/deck/by-format.ts";
import { withCardInSlot } from "@/lib/game/systems/deck/deck.ts";
import { isDeckReady } from "@/lib/game/systems/deck/repair.ts";
import type { InFormat } from "./playing-cards.ts";
import { useDeckDraft } from "./use-deck-draft.ts";

/** A card of the collection, or the card in a slot. */
export interface Selection {
  cardId: number;
  slot?: number;
}

export interface DeckEditor {
  /** Includes a draft, and a change that the host has yet to confirm. */
  deck: number[];
  isDraft: boolean;
  selection: Selection | undefined;
  busy: boolean;
  error: Error | null;
  /** A first tap selects. A second, if either names a slot, moves the other card there. */
  tap(target: Selection): void;
  deselect(): void;
  place(cardId: number, slot: number): void;
  save(cardIds: number[]): void;
  discardDraft(): void;
}

export function useDeckEditor({ game, format }: InFormat): DeckEditor {
  const { send, busy, error } = useCommand();
  const [draft, keepDraft] = useDeckDraft({ game, format });
  const [selection, setSelection] = useState<Selection>();
  const stored = deckFor(game.player, format.id);
  const [expected, setExpected] = useState(stored);
  const deck = draft ?? (busy ? expected : stored);
  const deselect = (): void => setSelection(undefined);

  async function submit(cardIds: number[], command: Order): Promise<void> {
    setExpected(cardIds);
    keepDraft(undefined);
    // Several edits went into a draft, so a failure must not drop them.
    if (!(await send(command)) && draft) keepDraft(cardIds);
  }

  const save = (cardIds: number[]): void => void submit(cardIds, { type: "deck.set", format: format.id, cardIds });

  function place(cardId: number, slot: number): void {
    deselect();
    if (deck[slot] === cardId) return;
    const next = withCardInSlot(deck, cardId, slot);
    if (!isDeckReady(game.player, game.config, format, next)) keepDraft(next);
    else if (draft) save(next);
    else submit(next, { type: "deck.place", format: format.id, cardId, slot });
  }

  function tap(target: Selection): void {
    if (selection && target.slot !== undefined) place(selection.cardId, target.slot);
    else if (selection?.slot !== undefined) place(target.cardId, selection.slot);
    else setSelection(selection?.cardId === target.cardId ? undefined : target);
  }

  const discardDraft = (): void => keepDraft(undefined);
  return { deck, isDraft: Boolean(draft), selection, busy, error, tap, deselect, place, save, discardDraft };
}
