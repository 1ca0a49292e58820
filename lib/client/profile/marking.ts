import type { PastBattle } from "../../contract/history.ts";
import { isExercise } from "../../game/systems/battle/state.ts";
import type { Assessment } from "../../game/systems/review/assessment.ts";
import { type OwnReplay, ownChoices } from "../../game/systems/review/authorship.ts";
import { replayKey } from "../review/assessments.ts";
import { keepMark, type Mark, readMarks, withMark } from "./accuracy-log.ts";

export interface Marking {
  marks: Mark[];
  /** How many battles are still to be looked at. */
  waiting: number;
}

type Assess = (battle: OwnReplay) => Promise<Assessment>;

/** Nothing if it needs no new mark. A battle in which the player chose no move costs no search. */
async function markOf(battle: PastBattle, key: string, marks: Mark[], assess: Assess): Promise<Mark | undefined> {
  const known = marks.find(([other]) => other === key);
  // A result's mark has the time at which it was seen, which may be long after the battle.
  if (known) return known[1] === battle.at ? undefined : [key, battle.at, known[2], known[3]];
  if (ownChoices(battle).length === 0) return undefined;
  const { judged, best } = (await assess(battle)).accuracy;
  return judged > 0 ? [key, battle.at, judged, best] : undefined;
}

/** Marks a history one battle at a time. One that was repeated move for move counts once, at its latest time. */
export async function* markBattles(
  accountId: string | undefined,
  history: readonly PastBattle[],
  assess: Assess,
): AsyncGenerator<Marking> {
  let marks = readMarks(accountId);
  const counted = history.filter(({ mode }) => !isExercise(mode));
  const seen = new Set<string>();
  for (const [done, battle] of counted.entries()) {
    yield { marks, waiting: counted.length - done };
    const key = replayKey(battle.replay);
    const mark = seen.has(key) ? undefined : await markOf(battle, key, marks, assess);
    seen.add(key);
    if (!mark) continue;
    keepMark(accountId, mark);
    // They are not read back, since the storage may be full.
    marks = withMark(marks, mark);
  }
  yield { marks, waiting: 0 };
}

/** For a result, so that the battle counts even if its replay is gone before the profile is next opened. */
export function markResult(
  accountId: string | undefined,
  battle: OwnReplay,
  { accuracy }: Assessment,
  now: number,
): void {
  const key = replayKey(battle.replay);
  if (isExercise(battle.mode) || accuracy.judged === 0 || readMarks(accountId).some(([other]) => other === key)) return;
  keepMark(accountId, [key, Math.round(now), accuracy.judged, accuracy.best]);
}
