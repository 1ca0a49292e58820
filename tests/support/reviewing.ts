import type { Owner } from "../../lib/game/engine/board.ts";
import { ELEMENTS, RARITIES } from "../../lib/game/engine/card.ts";
import { legalMoves, outcomeFor, positionAfter } from "../../lib/game/engine/position.ts";
import { dealTiles } from "../../lib/game/engine/rules/tiles.ts";
import { SPECIAL_RULES, TIE_BREAKS, TRAIT_EFFECTS } from "../../lib/game/engine/ruleset.ts";
import type { Config } from "../../lib/game/kernel/definition.ts";
import { shuffled } from "../../lib/game/kernel/fast-random.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import type { Stream } from "../../lib/game/kernel/random.ts";
import { createRandom } from "../../lib/game/kernel/random.ts";
import type { Fighter } from "../../lib/game/systems/cards/catalogue.ts";
import type { ScoreChallenge } from "../../lib/game/systems/challenge/challenge.ts";
import type { Format } from "../../lib/game/systems/formats/config.ts";
import { dealRuleset, printedHand } from "../../lib/game/systems/formats/deal.ts";
import { type Finished, type Played, upTo } from "../../lib/game/systems/review/replay.ts";
import { ANY_ABILITY, randomPiece } from "../../scripts/harness/solving.ts";

function withRandomRules({ hands, first }: Played, stream: Stream): Played {
  const dress = (card: Fighter): Fighter => {
    const trait = range(stream.below(4)).map(() => ({
      effect: stream.pick(TRAIT_EFFECTS),
      amount: 1 + stream.below(9),
    }));
    const printed = stream.pick([card.stats, randomPiece(stream, { highest: 10, abilities: ANY_ABILITY }).stats]);
    return { ...card, printed, element: stream.pick(ELEMENTS), ...(trait.length > 0 && { trait }) };
  };
  const ruleset = {
    formatId: stream.pick(["standard", "a", "wild-Card7"]),
    special: SPECIAL_RULES.filter(() => stream.below(2)),
    tiles: dealTiles(stream.below(10), ELEMENTS, stream),
    tieBreak: stream.pick(TIE_BREAKS),
  };
  return { hands: [hands[0].map(dress), hands[1].map(dress)], first, moves: [], ruleset };
}

/** Random cards and random moves. With fewer than nine, side 0 has given up. */
export function randomBattle(seed: string, { plies = 9, highest = 10, rules = false } = {}): Finished {
  const stream = createRandom(seed)("battle");
  const hand = () =>
    range(5).map(() => {
      const { stats, ability } = randomPiece(stream, { highest, abilities: ANY_ABILITY });
      const card = { cardId: 1 + stream.below(110), rarity: stream.pick(RARITIES), stats };
      return ability ? { ...card, ability: { ...ability, value: Math.min(ability.value, 10) } } : card;
    });
  const dealt: Played = { hands: [hand(), hand()], first: stream.pick<Owner>([0, 1]), moves: [] };
  const replay = range(plies).reduce(
    (sofar, ply) => upTo(sofar, ply, stream.pick(legalMoves(positionAfter(sofar)))),
    rules ? withRandomRules(dealt, stream) : dealt,
  );
  return { replay, outcome: plies === 9 ? outcomeFor(positionAfter(replay), 0) : "forfeit" };
}

/** Ten of the game's cards in a format, often with a trait, played by `choose`. */
export function dealtBattle(config: Config, format: Format, seed: string, choose = legalMoves): Played {
  const stream = createRandom(seed)("battle");
  const hand = () => {
    const { element } = stream.pick(config.cards);
    const cards = shuffled(config.cards, stream);
    const kin = cards.filter((card) => card.element === element).slice(0, 3);
    const cardIds = [...new Set([...kin, ...cards])].slice(0, 5).map(({ id }) => id);
    return printedHand(config, format, cardIds);
  };
  const hands: Played["hands"] = [hand(), hand()];
  const ruleset = dealRuleset(format, hands, stream);
  return range(9).reduce((sofar, ply) => upTo(sofar, ply, stream.pick(choose(positionAfter(sofar)))), {
    hands,
    first: stream.pick<Owner>([0, 1]),
    moves: [],
    ...(ruleset && { ruleset }),
  } as Played);
}

/** Against an AI that leaves much to its dice. */
export function randomChallenge(...battle: Parameters<typeof randomBattle>): ScoreChallenge {
  const opponent = { stance: "balanced", mistakePercent: 35, exactFrom: 4 } as const;
  return { ...randomBattle(...battle), opponent, level: 2, presetMoves: 0 };
}
