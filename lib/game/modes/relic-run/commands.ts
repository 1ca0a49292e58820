import * as z from "zod/mini";
import { opponentMove } from "../../engine/opponent.ts";
import { type Draft, rule } from "../../kernel/command.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { count, integer } from "../../kernel/schema.ts";
import { formatHand } from "../../systems/battle/hands.ts";
import { moveSchema } from "../../systems/battle/state.ts";
import { boutOf, MAX_FOCUS, playCard, playFoeTurns } from "./fight.ts";
import { newRunFormat } from "./format.ts";
import { openLanes } from "./map.ts";
import { endRun, enterRoom, gainRelic, isRelicRunOpen, newRun, relicOnSale, winFight } from "./run.ts";
import { type RelicRun, type RelicRunProgress, relicRunSlice } from "./state.ts";

const focusSchema = integer(0, MAX_FOCUS);

/** Every command names the step that its screen showed, so a stale tab changes nothing. */
function takeStep(draft: Draft, step: number): RelicRunProgress | Refusal {
  const progress = relicRunSlice.edit(draft);
  if (step !== progress.step) return refuse("run_stale");
  progress.step += 1;
  return progress;
}

function inRun<Command extends { step: number }>(
  act: (draft: Draft, run: RelicRun, command: Command) => Refusal | undefined,
): (draft: Draft, command: Command) => Refusal | undefined {
  return (draft, command) => {
    const progress = takeStep(draft, command.step);
    if (isRefusal(progress)) return progress;
    return progress.run ? act(draft, progress.run, command) : refuse("run_not_now");
  };
}

function spendGold(run: RelicRun, price: number, isSold: boolean): Refusal | undefined {
  if (isSold) return refuse("run_sold_out");
  if (run.gold < price) return refuse("run_short_of_gold", { missing: price - run.gold });
  run.gold -= price;
}

export default {
  // Closing the mode stops new runs only.
  /** Begins a run. Every `step` is that of `player.modes.relicRun`, which is 0 before the first run. */
  "relicRun.start": rule({
    schema: z.strictObject({ type: z.literal("relicRun.start"), step: count }),
    run(draft, { step }) {
      const { config, state } = draft;
      if (!isRelicRunOpen(config)) return refuse("feature_off");
      const progress = takeStep(draft, step);
      if (isRefusal(progress)) return progress;
      if (progress.run) return refuse("run_under_way");
      const deck = formatHand(state, config, newRunFormat(config));
      if (isRefusal(deck)) return deck;
      progress.run = newRun(draft, deck);
      progress.last = null;
    },
  }),
  /** Enters the next room. */
  "relicRun.enter": rule({
    schema: z.strictObject({ type: z.literal("relicRun.enter"), step: count, lane: count }),
    run: inRun((draft, run, { lane }) => {
      if (run.room) return refuse("run_not_now");
      if (!openLanes(run).includes(lane)) return refuse("run_no_path");
      enterRoom(draft, run, lane);
    }),
  }),
  /** Places a card, and spends energy on `guard` and `focus` (top, right, bottom, left). */
  "relicRun.play": rule({
    schema: z.strictObject({
      type: z.literal("relicRun.play"),
      step: count,
      ...moveSchema.shape,
      guard: count,
      focus: z.tuple([focusSchema, focusSchema, focusSchema, focusSchema]),
    }),
    thinks: true,
    run: inRun((draft, run, play) => {
      const bout = boutOf(run);
      if (!bout) return refuse("run_not_now");
      const refusal = playCard(bout, play);
      if (refusal) return refusal;
      const dice = draft.random("ai");
      playFoeTurns(bout, (position) => opponentMove(position, bout.foe.style, dice, draft), draft.random("shuffle"));
      draft.events.push({ type: "relicRun.fought", beats: bout.beats });
      if (run.hp === 0) endRun(draft, run, "loss");
      else if (bout.fight.foeHp === 0) winFight(draft, bout);
    }),
  }),
  /** Takes a card after a win. */
  "relicRun.takeCard": rule({
    schema: z.strictObject({ type: z.literal("relicRun.takeCard"), step: count, offer: count }),
    run: inRun((_draft, run, { offer }) => {
      const card = run.room?.kind === "spoils" && run.room.cards[offer];
      if (!card) return refuse("run_not_now");
      run.deck.push(card);
      run.room = null;
    }),
  }),
  /** Buys a card in a shop. */
  "relicRun.buyCard": rule({
    schema: z.strictObject({ type: z.literal("relicRun.buyCard"), step: count, offer: count }),
    run: inRun((_draft, run, { offer }) => {
      const shop = run.room?.kind === "shop" ? run.room : undefined;
      const card = shop?.cards[offer];
      if (!shop || !card) return refuse("run_not_now");
      const refusal = spendGold(run, run.terms.runCardPrice, shop.cardsSold.includes(offer));
      if (refusal) return refusal;
      shop.cardsSold.push(offer);
      run.deck.push(card);
    }),
  }),
  /** Buys the shop's relic. */
  "relicRun.buyRelic": rule({
    schema: z.strictObject({ type: z.literal("relicRun.buyRelic"), step: count }),
    run: inRun((draft, run) => {
      if (run.room?.kind !== "shop" || !relicOnSale(run)) return refuse("run_not_now");
      const refusal = spendGold(run, run.terms.relicPrice, run.room.relicSold);
      if (refusal) return refusal;
      run.room.relicSold = true;
      gainRelic(draft, run, run.room.relic, "shop");
    }),
  }),
  // Back to the map from a shop or a rest, or from a win without taking a card.
  /** Returns to the map. */
  "relicRun.leave": rule({
    schema: z.strictObject({ type: z.literal("relicRun.leave"), step: count }),
    run: inRun((_draft, run) => {
      if (!run.room || run.room.kind === "fight") return refuse("run_not_now");
      run.room = null;
    }),
  }),
  /** Gives the run up. */
  "relicRun.giveUp": rule({
    schema: z.strictObject({ type: z.literal("relicRun.giveUp"), step: count }),
    run: inRun((draft, run) => void endRun(draft, run, "forfeit")),
  }),
};
