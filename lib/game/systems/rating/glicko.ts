import glicko2 from "glicko2-lite";
import { clamp } from "../../kernel/lists.ts";
import { MILLION } from "../../kernel/schema.ts";
import type { Outcome } from "../battle/state.ts";
import { FIRST_DEVIATION, type GlickoRating, type Strength } from "./state.ts";

const SCORES = { win: 1, draw: 0.5, loss: 0, forfeit: 0 };
const LEAST_DEVIATION = 50;

/** One battle is one rating period. Rounding keeps every JavaScript engine at the same numbers. */
export function afterBattle<Own extends GlickoRating>(before: Own, against: Strength, outcome: Outcome): Own {
  const { rating, rd, vol } = glicko2(before.rating, before.deviation, before.volatility / MILLION, [
    [against.rating, against.deviation, SCORES[outcome]],
  ]);
  return {
    ...before,
    rating: Math.max(Math.round(rating), 0),
    deviation: clamp(Math.round(rd), LEAST_DEVIATION, FIRST_DEVIATION),
    volatility: Math.round(vol * MILLION),
    played: before.played + 1,
  };
}
