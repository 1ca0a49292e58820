import type { Bundle } from "../../game/systems/bundle/bundle.ts";
import { type BundleParts, listsIn } from "../../game/systems/bundle/config.ts";
import { type Catalogue, findCard } from "../../game/systems/cards/catalogue.ts";

/**
 * `setting` with the lists of `bundle`. Where it has `cardId` and `gearId`, they take the first entries if they can
 * say the same, so staff never choose between two ways to write one card, and an undone edit leaves no change.
 */
export function withBundle(config: Catalogue, setting: BundleParts, bundle: Bundle): BundleParts {
  const { cards: _cards, gear: _gear, skins: _skins, items: _items, ...rest } = setting;
  const { cards, gear = [] } = bundle;
  const [[card], [piece]] = [cards, gear];
  const isPlain = card?.count === 1 && card.rarity === findCard(config, card.cardId)?.rarity;
  if ("cardId" in rest) rest.cardId = isPlain ? card.cardId : null;
  if ("gearId" in rest) rest.gearId = piece?.count === 1 ? piece.gearId : null;
  return {
    ...rest,
    ...listsIn({ ...bundle, cards: cards.slice(rest.cardId ? 1 : 0), gear: gear.slice(rest.gearId ? 1 : 0) }),
  };
}
