import { positionAfter, scoreOf } from "../../engine/position.ts";
import type { Draft } from "../../kernel/command.ts";
import type { Settler } from "../../systems/battle/flow.ts";
import { countToday } from "../../systems/wallet/daily.ts";
import { payCapped } from "../../systems/wallet/pay-capped.ts";
import { advanceTry } from "./advance.ts";
import { type DraftTry, dailyDraftSlice } from "./state.ts";
import { costOfPicks, draftBoardOf, draftBoardScore, pointsOfTry, tryUnderWay } from "./status.ts";

/** Under the cap of the try's own day, so that a win after midnight takes nothing from the next day's reward. */
function payWin(draft: Draft, { startedAt, winPay, day }: DraftTry): { capped: boolean } {
  const { snsPerDay } = draft.config.dailyDraft;
  const payment = payCapped({ ...draft, now: startedAt }, winPay, snsPerDay, "dailyDraft", String(day));
  // That put the try's day first among the tallies, where today belongs.
  countToday(draft, "dailyDraft", 0);
  return payment;
}

/** Each battle is entered and paid as it ends, so a try that is left unfinished loses nothing that it had. */
export const dailyDraftSettler: Settler = (draft, battle, outcome) => {
  const attempt = tryUnderWay(dailyDraftSlice.edit(draft), draft.now);
  if (attempt?.battleId !== battle.id) return undefined;
  const held = outcome === "forfeit" ? 0 : scoreOf(positionAfter(battle), 0);
  const points = held + (outcome === "win" ? attempt.terms.winPoints : 0);
  attempt.results.push({ battleId: battle.id, outcome, points });
  advanceTry(draft, attempt);
  if (!attempt.scored) return undefined;
  const score = draftBoardScore(pointsOfTry(attempt), costOfPicks(attempt));
  draft.events.push({ type: "board.scored", board: draftBoardOf(attempt.day), score });
  return outcome === "win" ? payWin(draft, attempt) : undefined;
};
