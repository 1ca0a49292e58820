import { power } from "../cards/card.ts";
import { type Fighter, toFighter } from "../cards/catalogue.ts";
import type { Config } from "../config.ts";
import { at, bestOf } from "../core/lists.ts";
import type { Stream } from "../core/random.ts";
import { legalMoves, type Move, type Position } from "./position.ts";
import { stanceMoves } from "./stances.ts";
import { type Battle, STANCES } from "./state.ts";

/** Each AI card is one of this many that come closest to the power wanted, so that hands vary. */
const CANDIDATES = 6;

export interface Opponent {
  hand: Fighter[];
  style: Battle["opponent"];
}

/** Five different cards that answer the player's, one for one. */
export function pickOpponent(config: Config, against: Fighter[], wins: number, stream: Stream): Opponent {
  const tier = at(
    bestOf(config.battle.opponents, ({ fromWins }) => (fromWins <= wins ? fromWins : -fromWins)),
    0,
  );
  const pool = config.cards.filter((card) => !card.retired);
  const hand: Fighter[] = [];
  for (const fighter of against) {
    const wanted = power(fighter.stats) * tier.powerPercent;
    const ranked = pool
      .filter((card) => !hand.some(({ cardId }) => cardId === card.id))
      .map((card) => ({ card, gap: Math.abs(power(card.stats) * 100 - wanted) }))
      .sort((a, b) => a.gap - b.gap);
    const widestGap = at(ranked, Math.min(CANDIDATES, ranked.length) - 1).gap;
    hand.push(toFighter(stream.pick(ranked.filter(({ gap }) => gap <= widestGap)).card));
  }
  return { hand, style: { stance: stream.pick(STANCES), mistakePercent: tier.mistakePercent } };
}

export function opponentMove(position: Position, { stance, mistakePercent }: Battle["opponent"], stream: Stream): Move {
  return stream.pick(stream.below(100) < mistakePercent ? legalMoves(position) : stanceMoves(position, stance));
}
