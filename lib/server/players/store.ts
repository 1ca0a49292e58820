import type { Applied } from "../../game/apply.ts";
import type { Context } from "../../game/core/command.ts";
import { createRandom } from "../../game/core/random.ts";
import { newPlayer } from "../../game/new-player.ts";
import { type PlayerState, readState, view } from "../../game/player.ts";
import { publishPlayer } from "../boards/publish.ts";
import type { AccountView, Standing } from "../contract/game.ts";
import { toTimestamp } from "../db/time.ts";
import type { Caller, Transaction } from "../db/transaction.ts";
import { freshSeed } from "../entropy.ts";
import { orThrow, Problem } from "../http/problem.ts";
import { liveVersion } from "../liveops/versions.ts";
import { mailSeasonRewards } from "../ranked/season-mail.ts";
import { type Moment, recordHistory } from "./history.ts";

const FOREIGN_KEY_VIOLATION = "23503";

export type LiveContext = Context & Moment;

export async function liveContext(tx: Transaction, playerId: string, now: number): Promise<LiveContext> {
  const { version, config } = await liveVersion(tx, now);
  return { playerId, configVersion: version, config, now, random: createRandom(freshSeed()), hasInbox: true };
}

async function createPlayer(tx: Transaction, id: string, now: number): Promise<void> {
  const context = await liveContext(tx, id, now);
  const created = await tx
    .insertInto("profiles")
    .values({ id, created_at: toTimestamp(now), active_at: toTimestamp(now) })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst()
    .catch((error) => {
      // A token outlives the account that it was issued to.
      throw error.code === FOREIGN_KEY_VIOLATION ? new Problem("sign_in_required") : error;
    });
  // Another first request got there before this one.
  if (!created) return;
  const { state, events } = newPlayer(context);
  await tx
    .insertInto("private.players")
    .values({ id, version: state.version, state: JSON.stringify(state) })
    .execute();
  await recordHistory(tx, context, events);
}

/** Creates the player on first sight. With "lock", the player's other commands wait until this transaction ends. */
export async function loadPlayer(
  tx: Transaction,
  id: string,
  now: number,
  mode: "read" | "lock",
): Promise<PlayerState> {
  const query = tx
    .selectFrom("private.players")
    .select("state")
    .where("id", "=", id)
    .$if(mode === "lock", (read) => read.forUpdate());
  let row = await query.executeTakeFirst();
  if (!row) {
    await createPlayer(tx, id, now);
    row = await query.executeTakeFirstOrThrow();
  }
  return orThrow(readState(row.state));
}

export async function savePlayer(tx: Transaction, context: LiveContext, applied: Applied): Promise<void> {
  const { state, events } = applied;
  await tx
    .updateTable("private.players")
    .set({ version: state.version, state: JSON.stringify(state) })
    .where("id", "=", context.playerId)
    .execute();
  await recordHistory(tx, context, events);
  await publishPlayer(tx, context.playerId, applied);
  await mailSeasonRewards(tx, context, events);
}

export function accountView(
  state: PlayerState,
  account: Caller,
  { suspended, maintenance, unread, inLiveBattle }: Standing,
): AccountView {
  return { ...view(state), account, standing: { suspended, maintenance, unread, inLiveBattle } };
}
