// Battles between two people on one device. They are no part of a player's state, so they pay and count for nothing.
import * as z from "zod/mini";
import { rival } from "../../engine/board.ts";
import { isLegal, isOver, type Move, outcomeFor, positionAfter } from "../../engine/position.ts";
import type { Random } from "../../kernel/random.ts";
import { count, slug } from "../../kernel/schema.ts";
import { type BattleReplay, recordSchema, replaySchema } from "../battle/state.ts";
import type { Format } from "../formats/config.ts";
import type { FormatBook } from "../formats/costs.ts";
import { dealRuleset } from "../formats/deal.ts";
import { dealFairHands } from "../formats/fair-hands.ts";

const TALLIES = { win: "wins", draw: "draws", loss: "losses" } as const;

export const seriesSchema = z.object({
  /** The format that new hands are dealt in. None if the two play with decks. */
  dealtIn: z.optional(slug),
  /** Side 0's record in the battles before this one. */
  before: recordSchema,
  /** The first battle is 1. */
  round: count,
  replay: replaySchema.check(z.refine((replay) => isLegal(replay))),
});
export type DuoSeries = z.infer<typeof seriesSchema>;
type Hands = BattleReplay["hands"];

function dealt(format: Format, hands: Hands, random: Random): Omit<BattleReplay, "first"> {
  return { rules: 1, hands, moves: [], ruleset: dealRuleset(format, hands, random("tiles")) };
}

/** Without `decks`, fair hands are dealt. A coin picks who starts. */
export function beginSeries(config: FormatBook, format: Format, random: Random, decks?: Hands): DuoSeries {
  const hands = decks ?? dealFairHands(config, format, random("hands"));
  return {
    ...(!decks && { dealtIn: format.id }),
    before: { wins: 0, draws: 0, losses: 0 },
    round: 1,
    replay: { ...dealt(format, hands, random), first: random("coin").pick([0, 1] as const) },
  };
}

/** For side 0. Nothing while the battle runs. */
export function latestOutcome({ replay }: DuoSeries): keyof typeof TALLIES | undefined {
  const position = positionAfter(replay);
  return isOver(position) ? outcomeFor(position, 0) : undefined;
}

/** Side 0's record, with this battle once it is over. */
export function seriesRecord(series: DuoSeries): DuoSeries["before"] {
  const outcome = latestOutcome(series);
  const { before } = series;
  return outcome ? { ...before, [TALLIES[outcome]]: before[TALLIES[outcome]] + 1 } : before;
}

/** A move that cannot be made changes nothing. */
export function placeInSeries(series: DuoSeries, move: Move): DuoSeries {
  const replay = { ...series.replay, moves: [...series.replay.moves, move] };
  return isLegal(replay) ? { ...series, replay } : series;
}

/** A result stands. */
export function undoInSeries(series: DuoSeries): DuoSeries {
  const { replay } = series;
  return latestOutcome(series) ? series : { ...series, replay: { ...replay, moves: replay.moves.slice(0, -1) } };
}

/** The same cards and rules, and the other side starts. */
export function rematchSeries(series: DuoSeries): DuoSeries {
  if (!latestOutcome(series)) return series;
  const { replay, round } = series;
  const next = { ...replay, first: rival(replay.first), moves: [] };
  return { ...series, before: seriesRecord(series), round: round + 1, replay: next };
}

/** A rematch with other hands. */
export function redealSeries(series: DuoSeries, config: FormatBook, format: Format, random: Random): DuoSeries {
  const next = rematchSeries(series);
  if (next === series) return series;
  const hands = dealFairHands(config, format, random("hands"));
  return { ...next, replay: { ...dealt(format, hands, random), first: next.replay.first } };
}
