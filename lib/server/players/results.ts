import { sql } from "kysely";
import { DEALT_MODES, LISTED_DECKS, type Results, type ResultsQuery } from "../../contract/results.ts";
import { at } from "../../game/kernel/lists.ts";
import { DAY_MS, MINUTE_MS } from "../../game/kernel/time.ts";
import { BATTLE_MODES } from "../../game/systems/battle/modes.generated.ts";
import { isExercise, OUTCOMES } from "../../game/systems/battle/state.ts";
import { CLASSIC_ID } from "../../game/systems/formats/ids.ts";
import { toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import type { Actor } from "../liveops/audit.ts";

const outcomes = sql.join(
  OUTCOMES.map((name) => sql`coalesce(sum(battles) filter (where outcome = ${sql.lit(name)}), 0) as ${sql.id(name)}`),
);

/** As `summarise` in lib/client/profile does for a guest. */
export async function readResults(
  tx: Transaction,
  { caller, now }: Actor,
  { days, offset }: ResultsQuery,
): Promise<Results> {
  const lastDay = Math.floor((now + offset * MINUTE_MS) / DAY_MS);
  const firstDay = lastDay - days + 1;
  const startOf = (day: number): string => toTimestamp(day * DAY_MS - offset * MINUTE_MS);
  const { rows } = await sql<{ totals: Omit<Results, "firstDay" | "lastDay"> }>`
    with played as materialized (
      select id, created_at, outcome, carried, rival -> 'rated' as rated,
        coalesce(replay #>> '{ruleset, formatId}', ${CLASSIC_ID}) collate "C" as format_id,
        case when mode not in (${sql.join(DEALT_MODES)}) and rival -> 'dealt' is distinct from 'true'
          then jsonb_path_query_array(replay, 'strict $.hands[0][*].cardId')::text collate "C" end as hand
      from public.matches
      where player_id = ${caller.id} and created_at >= ${startOf(firstDay)} and created_at < ${startOf(lastDay + 1)}
        and mode not in (${sql.join(BATTLE_MODES.filter(isExercise))})
    ), hands as (
      select format_id, outcome, hand, count(*) as battles from played group by format_id, outcome, hand
    ), formats as (
      select format_id as "formatId", sum(battles) as battles, ${outcomes} from hands group by 1
    ), decks as (
      select array(select card from unnest(translate(hand, '[]', '{}')::integer[]) card order by 1) as "cardIds",
        sum(battles) as battles, ${outcomes}
      from hands where hand is not null group by 1
    ), moves as (
      select id, format_id, private.game_day(created_at, ${offset}) as day, (rated -> 'rating')::integer as rating,
        (rated -> 'rating')::integer - (rated -> 'change')::integer as before
      from played where jsonb_typeof(rated) = 'object'
    ), runs as (
      select *, count(*) filter (where goes_on is not true) over (partition by format_id order by id) as run
      from (
        select *, lag(day) over earlier = day and lag(rating) over earlier = before as goes_on
        from moves window earlier as (partition by format_id order by id)
      ) linked
    ), steps as (
      select min(id) as id, format_id as "formatId", day, min(before) filter (where goes_on is not true) as before,
        (array_agg(rating order by id desc))[1] as rating, count(*) as battles
      from runs group by format_id, run, day
    )
    select jsonb_build_object(
      'formats', array(select to_jsonb(formats) - 'battles' from formats order by battles desc, "formatId"),
      'decks', array(select to_jsonb(decks) - 'battles' from decks order by battles desc, "cardIds" limit ${LISTED_DECKS}),
      'deckCount', (select count(*) from decks),
      'dealt', (select to_jsonb(dealt) from (select ${outcomes} from hands where hand is null) dealt),
      'carried', (select count(*) from played where carried),
      'ratings', array(select to_jsonb(steps) - 'id' from steps order by id)
    ) as totals`.execute(tx);
  return { firstDay, lastDay, ...at(rows, 0).totals };
}
