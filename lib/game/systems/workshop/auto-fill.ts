import type { Config } from "../../kernel/definition.ts";
import { range } from "../../kernel/lists.ts";
import { isRefusal } from "../../kernel/refusal.ts";
import { playingEdition } from "../collection/collection.ts";
import { FUSION_INPUTS } from "../collection/config.ts";
import { strongestFirst } from "../deck/best.ts";
import {
  canRise,
  type FuseCommand,
  type FusedRarity,
  type FusionRecipe,
  fuseCommand,
  givesRandomCard,
  planFusion,
} from "./fusion.ts";
import { type Crafter, spareStacks } from "./spares.ts";

/** The card that gains most by rising: one that plays in this edition, from the active deck if it can be. */
function bestRiser(player: Crafter, config: Config, rarity: FusedRarity): number | undefined {
  const { cards, locks, deck } = player;
  const able = cards
    .map(({ cardId }) => cardId)
    .filter((cardId) => playingEdition(cards, cardId) === rarity && !locks.includes(cardId) && canRise(config, cardId));
  const ranked = strongestFirst(player, config, able);
  return (ranked.find(({ cardId }) => deck.includes(cardId)) ?? ranked[0])?.cardId;
}

/** Three cards whose fusion takes nothing that plays, from the largest stacks. Nothing if there are too few. */
export function sparesToFuse(player: Crafter, config: Config, rarity: FusedRarity): FusionRecipe | undefined {
  const spares = spareStacks(player, config, rarity)
    .sort((a, b) => b.count - a.count)
    .flatMap(({ cardId, count }) => range(Math.min(count, FUSION_INPUTS)).map(() => cardId));
  const random = givesRandomCard(rarity);
  const riser = random ? undefined : bestRiser(player, config, rarity);
  const cardIds = (riser === undefined ? spares : [riser, ...spares]).slice(0, FUSION_INPUTS);
  if (cardIds.length < FUSION_INPUTS) return;
  if (random) return { rarity, cardIds };
  const risingId = cardIds.find((cardId) => canRise(config, cardId));
  return risingId === undefined ? undefined : { rarity, cardIds, risingId };
}

/** The command for `sparesToFuse`, whether or not the player can pay its fee. */
export function spareFusionCommand(player: Crafter, config: Config, rarity: FusedRarity): FuseCommand | undefined {
  const recipe = sparesToFuse(player, config, rarity);
  if (!recipe) return;
  const plan = planFusion(player, config, recipe);
  return isRefusal(plan) ? undefined : fuseCommand(recipe, plan);
}
