import type { Draft } from "../../kernel/command.ts";
import { DamagedSlice } from "../../kernel/slice.ts";
import { type DraftDeal, type DraftTry, dailyDraftSlice, draftSecrets } from "./state.ts";
import { pointsOfTry } from "./status.ts";

export function dealOfTry({ state }: Draft): DraftDeal {
  const { deal } = draftSecrets.read(state);
  if (!deal) throw new DamagedSlice("dailyDraft");
  return deal;
}

export function closeTry(draft: Draft, attempt: DraftTry): void {
  delete attempt.offer;
  delete attempt.rival;
  delete dailyDraftSlice.edit(draft).scoredUntil;
  delete draftSecrets.edit(draft).deal;
}

/** Notes the score so far, and shows the next offer or rival and no more. */
export function advanceTry(draft: Draft, attempt: DraftTry): void {
  const progress = dailyDraftSlice.edit(draft);
  const { day, scored, picks, results } = attempt;
  if (scored) {
    const earlier = progress.scores.filter((score) => score.day !== day).slice(0, 1);
    progress.scores = [{ day, points: pointsOfTry(attempt) }, ...earlier];
  }
  const { offers, rivals } = dealOfTry(draft);
  const [offer, rival] = [offers[picks.length], rivals[results.length]];
  delete attempt.offer;
  if (offer) attempt.offer = offer;
  else if (rival) attempt.rival = rival;
  else closeTry(draft, attempt);
}
