import * as z from "zod/mini";
import { at, sum } from "../kernel/lists.ts";
import { integer } from "../kernel/schema.ts";

export const ELEMENTS = [
  "water",
  "fire",
  "air",
  "earth",
  "human",
  "undead",
  "elf",
  "dwarf",
  "monster",
  "robot",
  "dragon",
] as const;
export type Element = (typeof ELEMENTS)[number];

/** What a card is printed as. The higher rarities are editions of Gold cards. */
export const PRINTED_RARITIES = ["bronze", "silver", "gold"] as const;
export type PrintedRarity = (typeof PRINTED_RARITIES)[number];

export const RARITIES = [...PRINTED_RARITIES, "platinum", "diamond", "legendary"] as const;
export type Rarity = (typeof RARITIES)[number];

export const ABILITIES = ["SHIELD", "WALL", "IMMUNITY", "PIERCE", "COUNTER", "OMNIBOOST", "TIME_WARP"] as const;
export type AbilityType = (typeof ABILITIES)[number];

export const SIDES = [0, 1, 2, 3] as const;
export type Side = (typeof SIDES)[number];

/** Top, right, bottom, left. */
export type Stats = [number, number, number, number];

export const cardIdSchema = integer(1, 9999);
export const raritySchema = z.enum(RARITIES);
export const abilitySchema = z.object({ type: z.enum(ABILITIES), value: z._default(integer(1, 10), 1) });
export type Ability = z.infer<typeof abilitySchema>;

export function rank(rarity: Rarity): number {
  return RARITIES.indexOf(rarity);
}

export function printedRarity(rarity: Rarity): PrintedRarity {
  return at(PRINTED_RARITIES, Math.min(rank(rarity), rank("gold")));
}

export function power(stats: Stats): number {
  return sum(stats);
}

export function mapSides(stats: Stats, change: (value: number, side: Side) => number): Stats {
  return [change(stats[0], 0), change(stats[1], 1), change(stats[2], 2), change(stats[3], 3)];
}

const RAISED_SIDES: Partial<Record<Rarity, number>> = { platinum: 1, diamond: 2, legendary: 4 };

/** An edition adds 1 to its weakest printed sides. Ties go top, right, bottom, left. */
export function editionStats(printed: Stats, rarity: Rarity): Stats {
  const raised = SIDES.toSorted((a, b) => printed[a] - printed[b]).slice(0, RAISED_SIDES[rarity] ?? 0);
  return mapSides(printed, (value, side) => value + (raised.includes(side) ? 1 : 0));
}

export const DECK_SIZE = 5;
