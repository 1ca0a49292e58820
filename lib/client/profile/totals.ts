import { addUp, type CountedBattle, type DailyTotals } from "../../contract/daily-totals.ts";
import type { PastBattle } from "../../contract/history.ts";
import type { Results } from "../../contract/results.ts";
import { summarise } from "../../contract/summarise.ts";
import { DAY_MS, MINUTE_MS } from "../../game/kernel/time.ts";
import { isExercise } from "../../game/systems/battle/state.ts";
import { CLASSIC_ID } from "../../game/systems/formats/ids.ts";

/** Of the device's time zone, in minutes east of UTC. */
export function zoneOffset(moment: number): number {
  return -Math.round(new Date(moment).getTimezoneOffset());
}

/** The day on the device's calendar, counted from 1970. */
export function localDay(moment: number): number {
  return Math.floor((moment + zoneOffset(moment) * MINUTE_MS) / DAY_MS);
}

export function asCounted({ mode, outcome, rated, at, rival, replay }: PastBattle): CountedBattle {
  const formatId = replay.ruleset?.formatId ?? CLASSIC_ID;
  const cardIds = replay.hands[0].map(({ cardId }) => cardId);
  return { mode, outcome, rated, day: localDay(at), formatId, cardIds, dealt: rival.dealt };
}

/** Of a history, which has the newest first. */
export function totalsOf(history: readonly PastBattle[]): DailyTotals {
  return addUp(history.map(asCounted));
}

/** Of a history, whenever its battles were played. */
export function summariseLatest(history: readonly PastBattle[]): Results {
  const totals = totalsOf(history);
  const days = totals.lines.map(([day]) => day);
  const carried = history.filter((battle) => battle.carried && !isExercise(battle.mode)).length;
  return { ...summarise(totals, Math.min(...days), Math.max(...days)), carried };
}
