import { foundIn, moveSearchOf } from "../../game/engine/opponent.ts";
import type { Applied, Context, LoadedCommand } from "../../game/kernel/command.ts";
import type { PlayerState } from "../../game/kernel/definition.ts";
import { hashJson } from "../../game/kernel/hash.ts";
import type { Refusal } from "../../game/kernel/refusal.ts";
import { applyInPlace } from "../../game/play/apply.ts";
import { applyWithSearch } from "../../game/play/apply-with-search.ts";
import type { Command } from "../../game/play/commands.ts";
import { asCaller, type Caller, type Database } from "../db/transaction.ts";
import { orThrow, Problem } from "../http/problem.ts";
import { causeOf } from "../items/causes.ts";
import { holdingsOf } from "../items/holdings.ts";
import { withRivalName, withRivalNames } from "../ranked/rival-names.ts";
import { findRivals } from "../ranked/rivals.ts";
import { solveInTurn } from "../solve-queue.ts";
import { patchBetween } from "./changes.ts";
import type { ServerContext } from "./context.ts";
import { readPlayer } from "./reading.ts";
import { requireUnrestricted } from "./restrictions.ts";
import { loadPlayer, saveDecision } from "./store.ts";
import { tagToGive, viewTag } from "./view-tag.ts";
import { joinFields, type WrittenState, writeAccountView, writeState } from "./written-state.ts";

/** How often a command may find that the player changed while it was being decided. */
const MAX_ATTEMPTS = 8;

export interface CommandRequest {
  caller: Caller;
  key: string;
  loaded: LoadedCommand;
  now: number;
  searchUntil?: number;
  /** Of the view that the client holds. */
  knownTag?: string;
  /** Fetches more for the rule. It is not asked for a command that has a receipt. */
  lookUp?(db: Database, context: ServerContext): Promise<Partial<Context>>;
}

export interface CommandAnswer {
  /** `CommandChanges` if the command began from the client's view, and otherwise a `CommandResult`. */
  json: string;
  /** Only for a client that named one. */
  tag: string | undefined;
}

async function decide(
  db: Database,
  { caller, loaded, searchUntil, lookUp }: CommandRequest,
  state: PlayerState,
  context: ServerContext,
): Promise<Applied | Refusal> {
  const { thinks, meetsRivals } = loaded.rule;
  if (!thinks) return applyInPlace(state, loaded, lookUp ? { ...context, ...(await lookUp(db, context)) } : context);
  const { format } = loaded.command as { format?: string };
  const rivals = meetsRivals ? await asCaller(db, caller, (tx) => findRivals(tx, state, context, format)) : [];
  return applyWithSearch(state, loaded, { ...context, rivals }, async (position, exact) => {
    const solution = await solveInTurn(caller.id, position, { ...moveSearchOf(position, exact), until: searchUntil });
    return foundIn(solution, exact);
  });
}

/** One statement reads and one writes. Gives nothing back if another request saved the player in between. */
async function attempt(db: Database, order: CommandRequest): Promise<CommandAnswer | undefined> {
  const { caller, key, loaded, now, knownTag } = order;
  const reading = await readPlayer(db, caller, now, { key });
  const { version: base, state, written: before, standing, receipt, context } = reading;
  const viewOf = async (shown: PlayerState, written = writeState(shown)): Promise<Record<string, string>> =>
    writeAccountView(await withRivalName(db, caller, context.config, shown), written, caller, standing);
  const isKnown = !receipt && knownTag !== undefined && knownTag === viewTag(caller, reading);
  const known = isKnown ? await viewOf(state, before) : undefined;
  async function answer(
    { state, events }: Applied,
    written: WrittenState | undefined,
    stamp: string,
  ): Promise<CommandAnswer> {
    const view = await viewOf(state, written);
    const json = joinFields({
      events: JSON.stringify(await withRivalNames(db, caller, context.config, events)),
      ...(known ? { changes: JSON.stringify(patchBetween(known, view)) } : { player: joinFields(view) }),
    });
    return { json, tag: knownTag === undefined ? undefined : tagToGive(caller, { ...reading, state, stamp }) };
  }
  const commandHash = hashJson(loaded.command);
  if (receipt && receipt.commandHash !== commandHash) throw new Problem("key_reused");
  if (receipt) return answer({ state, events: receipt.events }, before, reading.stamp);
  requireUnrestricted(standing);

  // Taken first, because the rule changes `state` in place.
  const held = holdingsOf(state, before);
  const applied = orThrow(await decide(db, order, state, { ...context, standing }));
  const written = writeState(applied.state, before);
  const cause = causeOf(applied.events, loaded.command as Command);
  const move = { before: held, after: holdingsOf(applied.state, written), cause };
  const stamp = await saveDecision(db, caller, {
    base,
    context,
    applied,
    written,
    move,
    receipt: { key, commandHash },
  });
  return stamp ? answer(applied, written, stamp) : undefined;
}

/** Waits its turn behind the player's other commands, and so cannot be overtaken. */
function attemptInLine(db: Database, order: CommandRequest): Promise<CommandAnswer | undefined> {
  return asCaller(db, order.caller, async (tx) => {
    await loadPlayer(tx, order.caller.id, order.now, "lock");
    return attempt(tx, order);
  });
}

/** State, ledger, draws and receipt commit together or not at all, and no transaction is open while the AI thinks. */
export async function runCommand(db: Database, order: CommandRequest): Promise<CommandAnswer> {
  const retry = order.loaded.rule.thinks ? attempt : attemptInLine;
  let result = await attempt(db, order);
  for (let attempts = 1; !result && attempts < MAX_ATTEMPTS; attempts++) result = await retry(db, order);
  if (!result) throw new Problem("busy");
  return result;
}
