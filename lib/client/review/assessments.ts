// The solver's scores of the player's battles, worked out once on each device.
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import * as z from "zod/mini";
import { hashText } from "../../game/kernel/hash.ts";
import { type Assessment, assessBattle, type Scores } from "../../game/systems/review/assessment.ts";
import type { OwnReplay } from "../../game/systems/review/authorship.ts";
import { writeCode } from "../../game/systems/review/link.ts";
import { type Played, positionsOf } from "../../game/systems/review/replay.ts";
import { readOptionalJson, writeOptional } from "../storage.ts";
import { valueInWorker } from "./valuations.ts";

const KEY = "hero_battle_scores";
/** About 12 kB. */
const KEPT = 300;

const keptSchema = z.array(z.tuple([z.string(), z.array(z.nullable(z.number()))]));

function keptScores(): [string, Scores][] {
  return keptSchema.safeParse(readOptionalJson("localStorage", KEY)).data ?? [];
}

/** The same for the same cards, rules and moves, wherever they were read from. */
export function replayKey(replay: Played): string {
  return hashText(writeCode({ replay, outcome: "forfeit" })).slice(0, 12);
}

async function scoresOf(replay: Played, signal?: AbortSignal): Promise<Scores> {
  const key = replayKey(replay);
  const known = keptScores().find(([other, scores]) => other === key && scores.length === replay.moves.length + 1);
  if (known) return known[1];
  const scores: Scores = [];
  // One at a time and the cheapest first, so that a player who has moved on leaves the worker little to finish.
  for (const position of positionsOf(replay).reverse()) {
    signal?.throwIfAborted();
    scores.unshift((await valueInWorker(position))?.score ?? null);
  }
  const others = keptScores().filter(([other]) => other !== key);
  writeOptional("localStorage", KEY, JSON.stringify([[key, scores], ...others].slice(0, KEPT)));
  return scores;
}

export async function assessInWorker(battle: OwnReplay, signal?: AbortSignal): Promise<Assessment> {
  return assessBattle(battle, await scoresOf(battle.replay, signal));
}

export function useAssessment(battle: OwnReplay): UseQueryResult<Assessment> {
  return useQuery({
    queryKey: ["assessment", replayKey(battle.replay)],
    queryFn: ({ signal }) => assessInWorker(battle, signal),
    staleTime: Infinity,
    gcTime: 0,
  });
}
