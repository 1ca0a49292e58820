import * as z from "zod/mini";
import { pliesOf } from "../../engine/position.ts";
import { type Context, type Draft, rule } from "../../kernel/command.ts";
import type { Refusal } from "../../kernel/refusal.ts";
import { type Applied, apply } from "../../play/apply.ts";
import type { PlayerState } from "../../play/player.ts";
import type { BattleReplay, Outcome, Rival } from "../../systems/battle/state.ts";
import { gainExperience } from "../../systems/growth/experience.ts";
import { rateBattle } from "../ranked/rating.ts";
import { payRanked } from "../ranked/settle.ts";
import type { Report } from "./events.ts";
import { type Ending, type Match, outcomeOf } from "./match.ts";

export interface Settlement {
  matchId: number;
  /** The player is side 0. */
  match: Match;
  ending: Ending;
  /** The rival's. */
  nickname: string | null;
}

/** Missions count flips from these. */
function retellMoves({ events }: Draft, replay: BattleReplay): void {
  for (const { mover, move, flips } of pliesOf(replay))
    events.push({ type: "battle.moved", mode: "live", mover, ...move, flipped: flips.map(({ cell }) => cell) });
}

function train(draft: Draft, { hands }: BattleReplay, outcome: Outcome): Report["experience"] {
  if (outcome === "forfeit") return undefined;
  const gain = draft.config.growth.battleExperience[outcome];
  const before = hands[0].map(({ cardId }) => draft.state.growth.experience[cardId] ?? 0);
  for (const { cardId } of hands[0]) gainExperience(draft, cardId, gain);
  return { gain, before };
}

function rate(draft: Draft, { rated }: Match, outcome: Outcome): Report["rated"] {
  return (rated && rateBattle(draft, rated.seasonId, rated.strengths[1], outcome)) ?? null;
}

function reward(draft: Draft, { matchId, match }: Settlement, outcome: Outcome): Report {
  if (!match.pay) return { outcome, paid: 0, capped: false, rated: null };
  retellMoves(draft, match.replay);
  return {
    outcome,
    ...payRanked(draft, match.pay, outcome, `live-${matchId}`),
    rated: rate(draft, match, outcome),
    experience: train(draft, match.replay, outcome),
  };
}

// No system registers this rule, so no client can send it.
const settleRule = rule({
  schema: z.custom<Settlement>(),
  run(draft, settlement): undefined {
    const { match, ending, nickname } = settlement;
    const report = reward(draft, settlement, outcomeOf(match.replay, ending));
    const { outcome, paid, capped, rated } = report;
    const rival: Rival = { kind: "person", nickname: nickname ?? undefined, rating: match.rated?.strengths[1].rating };
    const result = { outcome, paid, capped, ...(rated && { rated }), friendly: !match.pay };
    draft.events.push(
      { type: "battle.ended", battleId: null, mode: "live", rival, ...result, replay: match.replay },
      { type: "live.settled", report },
    );
  },
});

/** Applies one player's side of a live battle that has ended. */
export function settleMatch(state: PlayerState, settlement: Settlement, context: Context): Applied | Refusal {
  return apply(state, { rule: settleRule, command: settlement }, context);
}
