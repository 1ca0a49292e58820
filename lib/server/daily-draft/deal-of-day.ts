import type { Context } from "../../game/kernel/command.ts";
import { dealDraft } from "../../game/modes/daily-draft/deal.ts";
import { type DraftDeal, draftDealSchema } from "../../game/modes/daily-draft/state.ts";
import { dayOf } from "../../game/systems/wallet/daily.ts";
import { callFunction } from "../db/functions.ts";
import { asCaller, type Caller, type Transaction } from "../db/transaction.ts";
import type { CommandRequest } from "../players/commands.ts";

/**
 * The day's first start deals the draft from fresh entropy, and stores it for every other instance. So nothing that
 * is known beforehand tells what it holds, and nothing that is published afterwards changes it.
 */
async function dealOfDay(tx: Transaction, context: Context): Promise<DraftDeal | undefined> {
  if (!context.config.dailyDraft.open) return undefined;
  const day = dayOf(context);
  let stored = await callFunction<unknown>(tx, "draft_of_day", [day, null]);
  if (!stored) {
    const deal = dealDraft(context.config, day, context.random("draft"));
    if (!deal) return undefined;
    stored = await callFunction<unknown>(tx, "draft_of_day", [day, JSON.stringify(deal)]);
  }
  return draftDealSchema.parse(stored);
}

/** For `dailyDraft.start`. The try keeps the deal among its secrets, so no later command needs it. */
export function lookUpDraft(caller: Caller): CommandRequest["lookUp"] {
  return async (db, context) => ({ draftOfDay: await asCaller(db, caller, (tx) => dealOfDay(tx, context)) });
}
