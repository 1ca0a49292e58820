import { hashJson } from "../../../kernel/hash.ts";
import { at, range, sum } from "../../../kernel/lists.ts";
import type { SlotSettings } from "./config.ts";

export const REELS = 3;
export const MAX_RETURN_PERCENT = 95;

/** The cards of a reel in order, each spread evenly around it. Every place is equally likely. */
export function stripOf({ slotSymbols }: SlotSettings): number[] {
  return slotSymbols
    .flatMap(({ cardId, slotStops }) => range(slotStops).map((copy) => ({ cardId, copy, slotStops })))
    .sort((a, b) => (2 * a.copy + 1) * b.slotStops - (2 * b.copy + 1) * a.slotStops)
    .map(({ cardId }) => cardId);
}

export type SlotMatch = "triple" | "pair" | "none";

export function matchOf(line: readonly number[]): SlotMatch {
  return at(["triple", "pair", "none"] as const, new Set(line).size - 1);
}

/** The prize for these cards, as a multiple of the stake. */
export function timesFor({ slotSymbols, slotPairTimes }: SlotSettings, line: readonly number[]): number {
  const triple = slotSymbols.find(({ cardId }) => cardId === line[0])?.slotTripleTimes ?? 0;
  return { triple, pair: slotPairTimes, none: 0 }[matchOf(line)];
}

export interface SlotOutcome {
  match: SlotMatch;
  /** Of a triple. */
  cardId?: number;
  times: number;
  /** How many of the equally likely `ways` give it. */
  ways: number;
}

export interface SlotOdds {
  ways: number;
  /** The best first. */
  outcomes: SlotOutcome[];
  /** The stakes that one spin of each way pays back, so the return is exactly `returned / ways`. */
  returned: number;
}

export function slotOdds({ slotSymbols, slotPairTimes }: SlotSettings): SlotOdds {
  const places = sum(slotSymbols.map(({ slotStops }) => slotStops));
  const ways = places * places * places;
  const triples = slotSymbols.map(
    ({ cardId, slotStops: stops, slotTripleTimes: times }): SlotOutcome => ({
      match: "triple",
      cardId,
      times,
      ways: stops * stops * stops,
    }),
  );
  // The odd card may be on any reel.
  const pairs = sum(slotSymbols.map(({ slotStops: stops }) => REELS * stops * stops * (places - stops)));
  const outcomes: SlotOutcome[] = [
    ...triples.sort((a, b) => b.times - a.times),
    { match: "pair", times: slotPairTimes, ways: pairs },
    { match: "none", times: 0, ways: ways - pairs - sum(triples.map((triple) => triple.ways)) },
  ];
  return { ways, outcomes, returned: sum(outcomes.map((outcome) => outcome.ways * outcome.times)) };
}

/** Stands for the odds and prizes that a screen showed. */
export function slotQuoteHash(settings: SlotSettings): string {
  return hashJson(slotOdds(settings));
}
