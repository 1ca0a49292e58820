// What to try after a battle against an authored enemy that was not won.
import type { Element } from "../../engine/card.ts";
import { pliesOf } from "../../engine/position.ts";
import type { SpecialRuleName } from "../../engine/ruleset.ts";
import type { OpenState } from "../../kernel/definition.ts";
import { bestOf } from "../../kernel/lists.ts";
import type { BattleReplay } from "../battle/state.ts";
import { ownedCardIds } from "../collection/collection.ts";
import { deckFor } from "../deck/by-format.ts";
import { strongerDeck, strongestDecks } from "../deck/strongest.ts";
import type { Format } from "../formats/config.ts";
import { tallyDeck, traitsIn } from "../formats/costs.ts";
import { outfitChanges } from "../gear/outfit.ts";
import { careObstacle } from "../growth/care.ts";
import { progressOf } from "../growth/levels.ts";
import type { Clock } from "../wallet/daily.ts";

export type FlipCause = SpecialRuleName | "combo" | "counter";

export type LossTip =
  | { kind: "trait"; faction: Element }
  | { kind: "cap"; unused: number; cardId: number }
  | { kind: "card"; cardId: number }
  | { kind: "gear"; count: number }
  | { kind: "rule"; cause: FlipCause; count: number }
  | { kind: "train"; cardId: number; level: number }
  | { kind: "review" };

/** Less than this is what any deck leaves over. */
const LEAST_UNUSED = 5;

/** Whatever took most of the player's cards, other than a plain attack, if it took several. */
function ruleTip(replay: BattleReplay): LossTip | undefined {
  const causes = pliesOf(replay).flatMap(({ mover, flips }) =>
    // A counter takes the mover's own card.
    flips
      .filter(({ kind }) => (kind === "counter") === (mover === 0))
      .flatMap(({ rule, kind }) => rule ?? (kind === "direct" ? [] : kind)),
  );
  const countOf = (cause: FlipCause): number => causes.filter((other) => other === cause).length;
  const [cause] = bestOf(causes, countOf);
  return cause && countOf(cause) > 1 ? { kind: "rule", cause, count: countOf(cause) } : undefined;
}

function deckTip(player: OpenState, { config }: Clock, format: Format, deck: number[]): LossTip | undefined {
  const { cost, cap, trait } = tallyDeck(config, format, deck);
  if (!trait) {
    const owned = ownedCardIds(player.cards);
    const held = (faction: Element): number =>
      config.cards.filter(({ id, element }) => element === faction && owned.has(id)).length;
    const faction = traitsIn(config, format)
      .map(({ element }) => element)
      .sort((a, b) => held(b) - held(a))
      .find(
        (own) =>
          held(own) >= format.traitFrom && strongestDecks(player, config, { ...format, requiredTrait: own }).length > 0,
      );
    if (faction) return { kind: "trait", faction };
  }
  const cardId = strongerDeck(player, config, format, deck)?.findLast((id) => !deck.includes(id));
  if (!cardId) return undefined;
  return cap !== null && cap - cost >= LEAST_UNUSED
    ? { kind: "cap", unused: cap - cost, cardId }
    : { kind: "card", cardId };
}

function gearTip(player: OpenState, { config }: Clock, deck: number[]): LossTip | undefined {
  const count = outfitChanges(player.gear, config, deck).filter(({ gearId }) => gearId).length;
  return count > 0 ? { kind: "gear", count } : undefined;
}

/** Of the heroes that can train now, the one with the fewest levels to its next point. */
function trainingTip(player: OpenState, clock: Clock, deck: number[]): LossTip | undefined {
  const { growth } = clock.config;
  const pupils = deck.flatMap((cardId) => {
    const now = progressOf(player.growth.experience[cardId] ?? 0, growth).level;
    const level = Math.min(...growth.pointLevels.filter((mark) => mark > now));
    return level === Infinity || careObstacle(player, cardId, "train", clock)
      ? []
      : { cardId, level, gap: level - now };
  });
  const [nearest] = bestOf(pupils, ({ gap }) => -gap);
  return nearest && { kind: "train", cardId: nearest.cardId, level: nearest.level };
}

/** The one or two most useful. They are for the deck as it is now, so a tip that has been followed is gone. */
export function lossTips(player: OpenState, clock: Clock, format: Format, replay: BattleReplay): LossTip[] {
  const deck = deckFor(player, format.id);
  const tips: (LossTip | false | undefined)[] = [
    deckTip(player, clock, format, deck),
    format.growthCounts && gearTip(player, clock, deck),
    ruleTip(replay),
    format.growthCounts && trainingTip(player, clock, deck),
  ];
  const found = tips.flatMap((tip) => tip || []).slice(0, 2);
  return found.length > 0 ? found : [{ kind: "review" }];
}
