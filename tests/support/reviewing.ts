import type { Owner } from "../../lib/game/engine/board.ts";
import { RARITIES } from "../../lib/game/engine/card.ts";
import { legalMoves, outcomeFor, positionAfter } from "../../lib/game/engine/position.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { createRandom } from "../../lib/game/kernel/random.ts";
import { type Finished, type Played, upTo } from "../../lib/game/systems/review/replay.ts";
import { ANY_ABILITY, randomPiece } from "../../scripts/harness/solving.ts";

/** Random cards and random moves. With fewer than nine, side 0 has given up. */
export function randomBattle(seed: string, { plies = 9, highest = 10 } = {}): Finished {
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
    dealt,
  );
  return { replay, outcome: plies === 9 ? outcomeFor(positionAfter(replay), 0) : "forfeit" };
}
