import { sql } from "kysely";
import { addStep, addUp, type CountedBattle, type DailyTotals } from "../../contract/daily-totals.ts";
import type { Page } from "../../contract/paging.ts";
import type { RatingStep, Results, ResultsQuery } from "../../contract/results.ts";
import { summarise } from "../../contract/summarise.ts";
import { DAY_MS, MINUTE_MS } from "../../game/kernel/time.ts";
import { isExercise } from "../../game/systems/battle/state.ts";
import { CLASSIC_ID } from "../../game/systems/formats/ids.ts";
import { pageOf } from "../db/paging.ts";
import type { InTransaction, Transaction } from "../db/transaction.ts";
import type { Actor } from "../liveops/audit.ts";
import { createPacer } from "../pacer.ts";

export const STEP_BATTLES = 250;

type Row = CountedBattle & { id: number; carried: boolean };

const paced = createPacer();

function readStep(tx: Transaction, playerId: string, offset: number, before?: number): Promise<Page<Row>> {
  const battles = tx
    .selectFrom("matches")
    .select(["id", "mode", "outcome", "carried"])
    .select([
      sql`private.game_day(created_at, ${offset})`.as("day"),
      sql`coalesce(replay #>> '{ruleset, formatId}', ${CLASSIC_ID})`.as("formatId"),
      sql`jsonb_path_query_array(replay, 'strict $.hands[0][*].cardId')`.as("cardIds"),
      sql`rival -> 'dealt'`.as("dealt"),
      sql`rival -> 'rated'`.as("rated"),
    ])
    .where("player_id", "=", playerId)
    .$castTo<Row>();
  return pageOf(battles, "id", { before, limit: STEP_BATTLES });
}

/** It walks back through the history in paced steps, each a transaction of its own, so that nobody waits for a long one. */
export async function readResults(
  inTransaction: InTransaction,
  { caller, now }: Actor,
  { days, offset }: ResultsQuery,
): Promise<Results> {
  const lastDay = Math.floor((now + offset * MINUTE_MS) / DAY_MS);
  const firstDay = lastDay - days + 1;
  const parts: DailyTotals[] = [];
  let carried = 0;
  for (let before: number | null | undefined; before !== null; ) {
    const { items, next }: Page<Row> = await paced(() =>
      inTransaction((tx) => readStep(tx, caller.id, offset, before ?? undefined)),
    );
    const counted = items.filter(({ day, mode }) => firstDay <= day && day <= lastDay && !isExercise(mode));
    parts.unshift(addUp(counted));
    carried += counted.filter((battle) => battle.carried).length;
    // A guest's battles were filed long after they were played, so newer ones may come before them.
    before = items.some((battle) => battle.day < firstDay && !battle.carried) ? null : next;
  }
  const ratings: RatingStep[] = [];
  for (const step of parts.flatMap((part) => part.ratings)) addStep(ratings, step);
  return { ...summarise({ lines: parts.flatMap((part) => part.lines), ratings }, firstDay, lastDay), carried };
}
