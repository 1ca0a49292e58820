import { SIDES, type Side } from "../../engine/card.ts";
import type { GearState } from "./state.ts";

/** What each side takes: top, right, bottom, left. */
export const SLOT_OF_SIDE = ["necklace", "ring", "ring", "boots"] as const;

export interface GearPlace {
  cardId: number;
  side: Side;
}

/** Includes cards that the player no longer owns, which keeps their gear within reach. */
export function placesOf({ worn }: GearState, gearId: string): GearPlace[] {
  return Object.entries(worn).flatMap(([cardId, slots]) =>
    SIDES.filter((side) => slots[side] === gearId).map((side) => ({ cardId: Number(cardId), side })),
  );
}

export function spareGear(gear: GearState, gearId: string): number {
  return (gear.owned[gearId] ?? 0) - placesOf(gear, gearId).length;
}

export function wornAt({ worn }: GearState, { cardId, side }: GearPlace): string | null {
  return worn[cardId]?.[side] ?? null;
}

export function wear({ worn }: GearState, { cardId, side }: GearPlace, gearId: string | null): void {
  const slots = worn[cardId] ?? [null, null, null, null];
  slots[side] = gearId;
  if (slots.some(Boolean)) worn[cardId] = slots;
  else delete worn[cardId];
}

export function addGear({ owned }: GearState, gearId: string, copies: number): void {
  owned[gearId] = (owned[gearId] ?? 0) + copies;
}
