import { range } from "../../../lib/game/kernel/lists.ts";
import type { User } from "../../../scripts/harness/client.ts";
import { type Engine, openHost, type TestHost } from "../../../scripts/harness/in-process.ts";

export const HOUR = 3_600_000;

/** A host with seven players, of whom the first is called Ann. */
export async function openArena(engine: Engine) {
  const host = await openHost(engine);
  const crowd = await Promise.all(range(7).map(() => host.client.signUp()));
  await crowd[0].command({ type: "profile.set", nickname: "Ann" });
  return { host, crowd };
}

/** A day ends every battle, offer and delay that the last test left. Nobody's rating stays far from anyone's. */
export async function clearArena(host: TestHost, crowd: User[]) {
  host.clock.now += 25 * HOUR;
  for (const user of crowd) await user.player();
  await host.rows("update private.players set state = state #- '{modes, ranked}'");
}

/** Missions are counted in `daily`, and the rating is in `modes`. */
export async function earningsOf(user: User) {
  const { balance, daily, modes, record, growth } = await user.player();
  return { balance, daily, modes, record, growth };
}

/** What this match has written for a player. */
export async function writtenBy(host: TestHost, user: User, matchId: number) {
  const [row] = await host.rows(`select
      (select coalesce(jsonb_agg(amount), '[]') from ledger where player_id = '${user.id}' and subject = 'live-${matchId}') as paid,
      (select coalesce(jsonb_agg(outcome), '[]') from matches
        where player_id = '${user.id}' and mode = 'live' and created_at = to_timestamp(${host.clock.now / 1000})) as filed`);
  return row;
}
