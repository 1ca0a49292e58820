import * as z from "zod/mini";
import { isLegal, outcomeFor, positionAfter } from "../../engine/position.ts";
import type { Config } from "../../kernel/definition.ts";
import { type BattleReplay, rivalSchema } from "../battle/state.ts";
import { findCard } from "../cards/catalogue.ts";
import { isPlayedOut } from "../review/replay.ts";
import { lookSchema } from "../skins/look.ts";
import { type CarryOver, keep, LARGEST_COUNT, leave } from "./allowance.ts";
import { type GuestBattle, guestBattleSchema } from "./events.ts";

/** More than a guest's browser keeps. */
const MOST_BATTLES = 50;

/** The newest first. */
export const guestHistorySchema = z.array(guestBattleSchema).check(z.maxLength(MOST_BATTLES));

/** It drops a nickname and a rating. Nothing would find the name here when its owner deletes their account. */
const namelessSchema = z.pick(rivalSchema, { kind: true, rivalId: true, level: true, rematch: true });

type Hand = BattleReplay["hands"][number];

/** A replay takes any words for a skin, so only those of a real one are stored. */
export function withRealLooks(hand: Hand): Hand {
  return hand.map(({ look, ...fighter }) => {
    const real = lookSchema.safeParse(look).data;
    return real ? { ...fighter, look: real } : fighter;
  });
}

export function areKnownCards(config: Config, hand: Hand): boolean {
  return hand.every(({ cardId }) => findCard(config, cardId));
}

/** A guest meets the computer, or a person in an unpaid live battle. Only a person gives up before the end. */
function couldHaveHappened(config: Config, { mode, rival, outcome, paid, replay }: GuestBattle): boolean {
  const isLive = mode === "live";
  if (isLive ? rival.kind !== "person" || paid > 0 : rival.kind !== "computer") return false;
  if (!areKnownCards(config, replay.hands.flat()) || !isLegal(replay)) return false;
  if (isPlayedOut(replay)) return outcome === outcomeFor(positionAfter(replay), 0);
  return outcome === "forfeit" || (isLive && outcome === "win");
}

/** Past battles are only there to be looked at, so they cost nothing. */
export function carryOverBattles(carryOver: CarryOver, history: GuestBattle[]): void {
  const { config, guest, now, events } = carryOver;
  if (guest.battle && !guest.battle.result) leave(carryOver, "battle", "unfinished");
  const real = history.filter((battle) => couldHaveHappened(config, battle));
  keep(carryOver, "history", real.length);
  leave(carryOver, "history", "unknown", history.length - real.length);
  for (const { at, mode, rival, outcome, paid, replay } of real.toReversed()) {
    events.push({
      type: "carry.battle",
      at: Math.min(at, now),
      mode,
      rival: namelessSchema.parse(rival),
      outcome,
      paid: Math.min(paid, LARGEST_COUNT),
      replay: { ...replay, hands: [withRealLooks(replay.hands[0]), withRealLooks(replay.hands[1])] },
    });
  }
}
