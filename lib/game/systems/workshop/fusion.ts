import { RARITIES, type Rarity, rank } from "../../engine/card.ts";
import type { Config } from "../../kernel/definition.ts";
import { hashJson } from "../../kernel/hash.ts";
import { at } from "../../kernel/lists.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { type Catalogue, findCard, poolOf } from "../cards/catalogue.ts";
import { addCard, copiesOf, playingEdition, removeCards } from "../collection/collection.ts";
import { type Chance, evenly } from "../fairness/chance.ts";
import { type Crafter, checkTakeable, isInAnyDeck } from "./spares.ts";

export const FUSED_RARITIES = ["bronze", "silver", "gold", "platinum", "diamond"] as const;
export type FusedRarity = (typeof FUSED_RARITIES)[number];

export function nextRarity(rarity: FusedRarity): Rarity {
  return at(RARITIES, rank(rarity) + 1);
}

/** Otherwise the player picks which of the three rises. */
export function givesRandomCard(rarity: FusedRarity): boolean {
  return rank(rarity) < rank("gold");
}

/** Only a card that is printed as Gold today has higher editions. */
export function canRise(config: Catalogue, cardId: number): boolean {
  return findCard(config, cardId)?.rarity === "gold";
}

export interface FusionResult {
  cardId: number;
  /** A fraction of 1, the same for every result of a fusion. */
  chance: number;
}

/** What fusing Bronze or Silver cards may give. The rule and the published odds both read this. */
export function fusionOdds(config: Catalogue, rarity: FusedRarity): FusionResult[] {
  const pool = poolOf(config, nextRarity(rarity));
  return pool.map(({ id }) => ({ cardId: id, chance: 1 / pool.length }));
}

export function fusionChanceId(rarity: FusedRarity): string {
  return `fusion_${rarity}`;
}

export function fusionChance(config: Config, rarity: FusedRarity): Chance {
  const results = evenly(fusionOdds(config, rarity).map(({ cardId }) => cardId));
  const table = [{ id: nextRarity(rarity), weight: 1, results }];
  return { id: fusionChanceId(rarity), prices: [config.workshop.fusionFee[rarity]], table };
}

export interface FusionRecipe {
  rarity: FusedRarity;
  /** An id for each copy. */
  cardIds: number[];
  /** From Gold up, the one of the three that rises. */
  risingId?: number;
}

/** All that a preview shows. */
export interface FusionPlan {
  fee: number;
  results: FusionResult[];
  /** Changes whenever `results` does. */
  terms: string;
  /** The cards whose last copy, or the last copy of whose highest edition, goes. */
  losing: number[];
}

function resultsOf(config: Config, { rarity, cardIds, risingId }: FusionRecipe): FusionResult[] | Refusal {
  if (givesRandomCard(rarity)) {
    if (risingId !== undefined) return refuse("invalid_request", { field: "risingId" });
    const odds = fusionOdds(config, rarity);
    return odds.length > 0 ? odds : refuse("empty_pool");
  }
  if (risingId === undefined || !cardIds.includes(risingId)) return refuse("invalid_request", { field: "risingId" });
  return canRise(config, risingId) ? [{ cardId: risingId, chance: 1 }] : refuse("cannot_rise", { cardId: risingId });
}

export function planFusion(player: Crafter, config: Config, recipe: FusionRecipe): FusionPlan | Refusal {
  const { rarity, cardIds, risingId } = recipe;
  const left = player.cards.map((stack) => ({ ...stack }));
  for (const cardId of cardIds) {
    const unfit = checkTakeable({ cards: left, locks: player.locks }, config, { cardId, rarity, count: 1 });
    if (unfit) return unfit;
    removeCards(left, cardId, rarity, 1);
  }
  const results = resultsOf(config, recipe);
  if (isRefusal(results)) return results;
  // The card that rises is not consumed, so a deck's only copy may be the one.
  if (risingId !== undefined) addCard(left, risingId, nextRarity(rarity));

  const consumed = [...new Set(cardIds)].filter((cardId) => cardId !== risingId);
  const needed = consumed.find((cardId) => copiesOf(left, cardId) === 0 && isInAnyDeck(player, config, cardId));
  if (needed !== undefined) return refuse("last_in_deck", { cardId: needed });
  const losing = consumed.filter((cardId) => playingEdition(left, cardId) !== playingEdition(player.cards, cardId));
  return { fee: config.workshop.fusionFee[rarity], results, terms: hashJson(results), losing };
}

export type FuseCommand = { type: "workshop.fuse" } & FusionRecipe & Omit<FusionPlan, "results">;

export function fuseCommand(recipe: FusionRecipe, { fee, terms, losing }: FusionPlan): FuseCommand {
  return { type: "workshop.fuse", ...recipe, fee, terms, losing };
}
