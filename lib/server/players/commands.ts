import { type Applied, apply, type LoadedCommand } from "../../game/apply.ts";
import { ponder } from "../../game/battle/ponder.ts";
import { hashJson } from "../../game/core/hash.ts";
import { isRefusal, type Refusal } from "../../game/core/refusal.ts";
import type { GameEvent } from "../../game/events.ts";
import type { PlayerState } from "../../game/player.ts";
import type { CommandResult } from "../contract/game.ts";
import { toTimestamp } from "../db/time.ts";
import { asCaller, type Caller, type Database, type Transaction } from "../db/transaction.ts";
import { orThrow, Problem } from "../http/problem.ts";
import { findRivals } from "../ranked/rivals.ts";
import { solveInTurn } from "../solve-queue.ts";
import { applyAdjustments } from "./adjustments.ts";
import { readStanding, requireGoodStanding } from "./standing.ts";
import { accountView, type LiveContext, liveContext, loadPlayer, savePlayer } from "./store.ts";

/** How often a command may find that the player changed while the AI was thinking. */
const MAX_ATTEMPTS = 8;

export interface Order {
  caller: Caller;
  key: string;
  loaded: LoadedCommand;
  now: number;
}

interface Decision {
  /** The state's version that it was made from. */
  base: number;
  context: LiveContext;
  outcome: Applied | Refusal;
}

function decide(state: PlayerState, context: LiveContext, { loaded }: Order): Decision {
  return { base: state.version, context, outcome: apply(state, loaded, context) };
}

async function decideAhead(db: Database, order: Order): Promise<Decision> {
  const { caller, now } = order;
  const { state, context } = await asCaller(db, caller, async (tx) => {
    const player = await loadPlayer(tx, caller.id, now, "read");
    const live = await liveContext(tx, caller.id, now);
    const rivals = order.loaded.rule.meetsRivals ? await findRivals(tx, player, live) : [];
    return { state: player, context: { ...live, rivals } };
  });
  const outcome = await ponder(state, order.loaded, context, async (position) => {
    const solution = await solveInTurn(caller.id, position);
    return isRefusal(solution) ? undefined : solution.move;
  });
  return { base: state.version, context, outcome };
}

/** Gives nothing back if a decision made ahead has been overtaken. */
async function commit(tx: Transaction, order: Order, ahead: Decision | undefined): Promise<CommandResult | undefined> {
  const { caller, key, loaded, now } = order;
  const locked = await loadPlayer(tx, caller.id, now, "lock");
  const standing = await readStanding(tx, now);
  const state = standing.pending ? await applyAdjustments(tx, caller.id, locked, now) : locked;

  // Read after the lock is held, so a twin request's receipt is visible.
  const commandHash = hashJson(loaded.command);
  const receipt = await tx
    .selectFrom("private.receipts")
    .select(["command_hash", "events"])
    .where("player_id", "=", caller.id)
    .where("key", "=", key)
    .executeTakeFirst();
  if (receipt && receipt.command_hash !== commandHash) throw new Problem("key_reused");
  if (receipt) return { events: receipt.events as GameEvent[], player: accountView(state, caller, standing) };
  requireGoodStanding(standing);

  const { base, context, outcome } = ahead ?? decide(state, await liveContext(tx, caller.id, now), order);
  if (base !== state.version) return undefined;
  const applied = orThrow(outcome);
  await savePlayer(tx, context, applied);
  await tx
    .insertInto("private.receipts")
    .values({
      player_id: caller.id,
      key,
      command_hash: commandHash,
      events: JSON.stringify(applied.events),
      created_at: toTimestamp(now),
    })
    .execute();
  return { events: applied.events, player: accountView(applied.state, caller, standing) };
}

/** State, ledger, draws and receipt commit together or not at all. */
export async function runCommand(db: Database, order: Order): Promise<CommandResult> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const ahead = order.loaded.rule.thinks ? await decideAhead(db, order) : undefined;
    const result = await asCaller(db, order.caller, (tx) => commit(tx, order, ahead));
    if (result) return result;
  }
  throw new Problem("busy");
}
