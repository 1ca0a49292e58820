import { useState } from "react";
import { useCommand } from "@/lib/client/player.ts";
import { withCardInSlot } from "@/lib/game/systems/deck/deck.ts";

/** A card of the collection, or the card in a slot. */
export interface Selection {
  cardId: number;
  slot?: number;
}

export interface DeckEditor {
  /** Includes a change that the host has yet to confirm. */
  deck: number[];
  selection: Selection | undefined;
  error: Error | null;
  /** A first tap selects. A second, if either names a slot, moves the other card there. */
  tap(target: Selection): void;
  place(cardId: number, slot: number): void;
}

export function useDeckEditor(saved: number[]): DeckEditor {
  const { send, busy, error } = useCommand();
  const [selection, setSelection] = useState<Selection>();
  const [expected, setExpected] = useState(saved);
  const deck = busy ? expected : saved;

  function place(cardId: number, slot: number): void {
    setSelection(undefined);
    if (deck[slot] === cardId) return;
    setExpected(withCardInSlot(deck, cardId, slot));
    send({ type: "deck.place", cardId, slot });
  }

  function tap(target: Selection): void {
    if (selection && target.slot !== undefined) place(selection.cardId, target.slot);
    else if (selection?.slot !== undefined) place(target.cardId, selection.slot);
    else setSelection(selection?.cardId === target.cardId ? undefined : target);
  }

  return { deck, selection, error, tap, place };
}
