import type { Translate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Locale } from "@/lib/game/kernel/locale.ts";
import type { Catalogue } from "@/lib/game/systems/cards/catalogue.ts";
import {
  type FusedRarity,
  type FusionResult,
  givesRandomCard,
  nextRarity,
} from "@/lib/game/systems/workshop/fusion.ts";
import { rarityNames } from "@/lib/i18n/cards/messages.ts";
import { formatExactChance } from "@/lib/i18n/format.ts";
import { fusionMessages as m } from "@/lib/i18n/workshop/messages.ts";
import { cardName } from "../cards/describe.ts";

const CHANCE_DIGITS = 5;

export function formatFusionChance(chance: number, locale: Locale): string {
  return formatExactChance(chance, locale, CHANCE_DIGITS);
}

export function describeStep(config: Config, rarity: FusedRarity, t: Translate): string {
  return t(givesRandomCard(rarity) ? m.random : m.chosen, {
    rarity: t(rarityNames[rarity]),
    next: t(rarityNames[nextRarity(rarity)]),
    fee: config.workshop.fusionFee[rarity],
  });
}

export function describeResults(
  config: Catalogue,
  rarity: FusedRarity,
  results: FusionResult[],
  t: Translate,
  locale: Locale,
): string {
  if (results.length === 0) return t(m.noResults);
  const { cardId, chance } = at(results, 0);
  const next = t(rarityNames[nextRarity(rarity)]);
  return results.length === 1
    ? t(m.comesChosen, { next, name: cardName(config, cardId, t) })
    : t(m.comesRandom, { next, count: results.length, chance: formatFusionChance(chance, locale) });
}

export function listCards(config: Catalogue, cardIds: number[], t: Translate): string {
  return cardIds.map((cardId) => cardName(config, cardId, t)).join(", ");
}

export function describeLosses(config: Catalogue, rarity: FusedRarity, losing: number[], t: Translate): string {
  return t(m.lastCopy, { rarity: t(rarityNames[rarity]), cards: listCards(config, losing, t) });
}
