import * as z from "zod/mini";
import { cardIdSchema } from "../../engine/card.ts";
import { type Draft, rule } from "../../kernel/command.ts";
import { createRandom } from "../../kernel/random.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { count } from "../../kernel/schema.ts";
import { HOUR_MS } from "../../kernel/time.ts";
import { type BattleSetup, beginBattle } from "../../systems/battle/flow.ts";
import { countToday, dayOf } from "../../systems/wallet/daily.ts";
import { advanceTry, closeTry, dealOfTry } from "./advance.ts";
import { dealDraft } from "./deal.ts";
import { draftedHand, mostToSpend } from "./picks.ts";
import { type DraftDeal, type DraftTry, dailyDraftSlice, draftSecrets } from "./state.ts";
import { DRAFT_TRIES_KEY, hasScoredTry, tryUnderWay } from "./status.ts";

declare module "../../kernel/command.ts" {
  interface Context {
    /** The accounts' draft, which a server looks up for `dailyDraft.start`. */
    draftOfDay?: DraftDeal | undefined;
  }
}

/** Anyone can work out the guests' draft, so a server never falls back on it. */
function todaysDeal(draft: Draft): DraftDeal | undefined {
  if (draft.hasInbox) return draft.draftOfDay;
  return dealDraft(draft.config, dayOf(draft), createRandom("guests")(`draft:${dayOf(draft)}`));
}

function namedTry(draft: Draft, tryId: number): DraftTry | Refusal {
  const attempt = tryUnderWay(dailyDraftSlice.edit(draft), draft.now);
  return attempt?.id === tryId ? attempt : refuse("draft_moved_on");
}

function isInDraftBattle({ state: { battle } }: Draft): boolean {
  return battle?.mode === "dailyDraft" && !battle.result;
}

export default {
  /** Begins a try at the draft of the host's `day`, counted from 1970-01-01. The day's first is `scored`, and no other. */
  "dailyDraft.start": rule({
    /** Both are what the player was shown, so that a stale screen never spends a scored try. */
    schema: z.strictObject({ type: z.literal("dailyDraft.start"), day: z.int(), scored: z.boolean() }),
    run(draft, { day, scored }) {
      const { open, hoursToFinish, winPay } = draft.config.dailyDraft;
      if (!open || !draft.config.features.battlesOpen) return refuse("feature_off");
      const progress = dailyDraftSlice.edit(draft);
      if (day !== dayOf(draft) || scored !== hasScoredTry(draft.state, draft)) return refuse("draft_moved_on");
      if (tryUnderWay(progress, draft.now)?.scored) return refuse("draft_running");
      if (isInDraftBattle(draft)) return refuse("battle_running");
      const deal = todaysDeal(draft);
      if (!deal) return refuse("draft_not_dealt");

      const id = (progress.latest?.id ?? 0) + 1;
      progress.latest = { id, day, startedAt: draft.now, scored, winPay, terms: deal.terms, picks: [], results: [] };
      delete progress.scoredUntil;
      if (scored) {
        progress.scoredUntil = draft.now + hoursToFinish * HOUR_MS;
        countToday(draft, DRAFT_TRIES_KEY, 1);
      }
      draftSecrets.edit(draft).deal = deal;
      advanceTry(draft, progress.latest);
    },
  }),
  /** Takes a card of the offer, which brings the next one. */
  "dailyDraft.pick": rule({
    schema: z.strictObject({ type: z.literal("dailyDraft.pick"), tryId: count, cardId: cardIdSchema }),
    run(draft, { tryId, cardId }) {
      const attempt = namedTry(draft, tryId);
      if (isRefusal(attempt)) return attempt;
      // No card is offered twice, so this also catches a pick that another device has made.
      const card = attempt.offer?.find(({ id }) => id === cardId);
      if (!card) return refuse("draft_moved_on");
      const most = mostToSpend(attempt);
      if (card.cost > most) return refuse("draft_too_dear", { most });
      attempt.picks.push(card);
      advanceTry(draft, attempt);
    },
  }),
  /** Deals the try's next battle. */
  "dailyDraft.fight": rule({
    schema: z.strictObject({ type: z.literal("dailyDraft.fight"), tryId: count }),
    thinks: true,
    run(draft, { tryId }) {
      const attempt = namedTry(draft, tryId);
      if (isRefusal(attempt)) return attempt;
      if (!attempt.rival) return refuse("draft_moved_on");
      const { hand, level, style, first, ruleset } = attempt.rival;
      const setup: BattleSetup = {
        mode: "dailyDraft",
        hands: [draftedHand(attempt.terms, attempt.picks), hand],
        opponent: style,
        rival: { kind: "computer", level },
        first,
        ...(ruleset && { ruleset }),
      };
      // A free try's replies are left to chance, or it could map those that every scored try meets.
      const seed = attempt.scored ? `${dealOfTry(draft).seed}:${attempt.results.length}` : undefined;
      const refusal = beginBattle(draft, setup, seed);
      if (refusal) return refusal;
      attempt.battleId = draft.state.battle?.id;
    },
  }),
  /** Ends the try between battles. It keeps the points that it has. */
  "dailyDraft.end": rule({
    schema: z.strictObject({ type: z.literal("dailyDraft.end"), tryId: count }),
    run(draft, { tryId }) {
      const attempt = namedTry(draft, tryId);
      if (isRefusal(attempt)) return attempt;
      if (isInDraftBattle(draft)) return refuse("battle_running");
      closeTry(draft, attempt);
    },
  }),
};
