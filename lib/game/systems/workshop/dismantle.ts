import type { Config } from "../../kernel/definition.ts";
import { sum } from "../../kernel/lists.ts";
import { type Crafter, spareStacks } from "./spares.ts";

export const DISMANTLED_RARITIES = ["bronze", "silver"] as const;
export type DismantledRarity = (typeof DISMANTLED_RARITIES)[number];

/** The most stacks that one command takes. */
export const MAX_DISMANTLED_STACKS = 500;

export interface Duplicates {
  cardId: number;
  rarity: DismantledRarity;
  count: number;
}

export interface DismantleCommand {
  type: "workshop.dismantle";
  cards: Duplicates[];
  pay: number;
}

export function duplicatesToDismantle(
  player: Crafter,
  config: Config,
  rarities: readonly DismantledRarity[] = DISMANTLED_RARITIES,
): Duplicates[] {
  return rarities
    .flatMap((rarity) => spareStacks(player, config, rarity).map((stack) => ({ ...stack, rarity })))
    .slice(0, MAX_DISMANTLED_STACKS);
}

export function dismantlePay(config: Config, cards: readonly Duplicates[]): number {
  return sum(cards.map(({ rarity, count }) => config.workshop.dismantlePay[rarity] * count));
}

export function dismantleCommand(config: Config, cards: Duplicates[]): DismantleCommand {
  return { type: "workshop.dismantle", cards, pay: dismantlePay(config, cards) };
}
