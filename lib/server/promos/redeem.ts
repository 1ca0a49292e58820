import { sql } from "kysely";
import { codeKey } from "../../contract/promos.ts";
import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { FoundPromo } from "../../game/systems/promo/commands.ts";
import { callFunction } from "../db/functions.ts";
import { toTimestamp } from "../db/time.ts";
import { asCaller, type Database, type Transaction } from "../db/transaction.ts";
import { countGuess, type Guesser, requireGuessLeft } from "../http/guesses.ts";
import { Problem } from "../http/problem.ts";
import { type CommandAnswer, type CommandRequest, runCommand } from "../players/commands.ts";
import { loadPlayer } from "../players/store.ts";

type Verdict = RefusalOf<"promo"> | null;

async function findPromo(tx: Transaction, key: string, now: number): Promise<FoundPromo> {
  const { rows } = await sql<FoundPromo & { refusal: Verdict }>`select id, goods, segment_id as "segmentId", refusal
    from private.find_promo(${key}, ${toTimestamp(now)})`.execute(tx);
  if (!rows[0]) throw new Problem("promo_unknown");
  const { refusal, ...promo } = rows[0];
  if (refusal) throw new Problem(refusal);
  return promo;
}

/**
 * The command, and the count of its use, in one transaction. The player's lock puts one account's tries in a line. The
 * promo's lock comes last, so that a crowd with one code waits for no more than each other's commits.
 */
async function redeemUnderLock(
  tx: Transaction,
  order: CommandRequest,
  key: string,
  guesser: Guesser,
): Promise<CommandAnswer> {
  const { caller, now } = order;
  let promo: FoundPromo | undefined;
  await loadPlayer(tx, caller.id, now, "lock");
  const answer = await runCommand(tx, {
    ...order,
    async lookUp() {
      await requireGuessLeft(tx, guesser, now);
      promo = await findPromo(tx, key, now);
      return { promo };
    },
  });
  const refusal = promo && (await callFunction<Verdict>(tx, "use_promo", [promo.id, key, toTimestamp(now)]));
  if (refusal) throw new Problem(refusal);
  return answer;
}

/** Runs `promo.redeem`. */
export async function redeemCode(
  db: Database,
  order: CommandRequest,
  code: string,
  guesser: Guesser,
): Promise<CommandAnswer> {
  const outcome = await asCaller(db, order.caller, (tx) =>
    redeemUnderLock(tx, order, codeKey(code), guesser).catch(async (error) => {
      if (!(error instanceof Problem && error.code === "promo_unknown")) throw error;
      // Thrown only after the commit, or the count would roll back.
      await countGuess(tx, guesser, order.now);
      return error;
    }),
  );
  if (outcome instanceof Problem) throw outcome;
  return outcome;
}
