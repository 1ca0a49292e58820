import * as z from "zod/mini";
import { pliesOf } from "../../engine/position.ts";
import { type Draft, rule } from "../../kernel/command.ts";
import { payRanked } from "../../systems/battle/pay.ts";
import type { BattleReplay, Outcome, Rival } from "../../systems/battle/state.ts";
import { gainExperience } from "../../systems/growth/experience.ts";
import { rateBattle } from "../../systems/rating/rating.ts";
import type { Report } from "./events.ts";
import { type Match, type MatchEnding, outcomeOf } from "./match.ts";

export interface Settlement {
  matchId: number;
  /** The player is side 0. */
  match: Match;
  ending: MatchEnding;
  /** The rival's. */
  nickname: string | null;
  guest?: true | undefined;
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

function rate(draft: Draft, { rated, replay }: Match, outcome: Outcome): Report["rated"] {
  return (rated && rateBattle(draft, rated.seasonId, rated.strengths[1], outcome, replay.ruleset?.formatId)) ?? null;
}

function reward(draft: Draft, { matchId, match }: Settlement, outcome: Outcome): Report {
  if (!match.pay) return { outcome, paid: 0, capped: false, rated: null };
  retellMoves(draft, match.replay);
  return {
    outcome,
    ...payRanked(draft, match.pay, outcome, `live-${matchId}`, match.replay.ruleset?.formatId),
    rated: rate(draft, match, outcome),
    experience: train(draft, match.replay, outcome),
  };
}

/** Applies one player's side of a live battle that has ended. It is in no list of commands, so no client can send it. */
export const settleMatchRule = rule({
  schema: z.custom<Settlement>(),
  run(draft, settlement): undefined {
    const { match, ending, nickname, guest } = settlement;
    const report = reward(draft, settlement, outcomeOf(match.replay, ending));
    const { outcome, paid, capped, rated } = report;
    const rival: Rival = {
      kind: "person",
      nickname: nickname ?? undefined,
      rating: match.rated?.strengths[1].rating,
      ...(guest && { guest }),
      ...(match.dealt && { dealt: true }),
    };
    const result = { outcome, paid, capped, ...(rated && { rated }), friendly: !match.pay };
    draft.events.push(
      { type: "battle.ended", battleId: null, mode: "live", rival, ...result, replay: match.replay },
      { type: "live.settled", report },
    );
  },
});
