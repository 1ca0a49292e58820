import type { Context } from "../../game/kernel/command.ts";
import { dealDraft } from "../../game/modes/daily-draft/deal.ts";
import { type DraftDeal, draftDealSchema } from "../../game/modes/daily-draft/state.ts";
import { dayOf } from "../../game/systems/wallet/daily.ts";
import { callFunction } from "../db/functions.ts";
import { asCaller, type Caller, type Transaction } from "../db/transaction.ts";
import type { CommandRequest } from "../players/commands.ts";

/** Stores `dealt` if the day has no deal yet. */
export async function storedDeal(tx: Transaction, day: number, dealt?: DraftDeal): Promise<DraftDeal | undefined> {
  const stored = await callFunction<unknown>(tx, "draft_of_day", [day, dealt ? JSON.stringify(dealt) : null]);
  return stored ? draftDealSchema.parse(stored) : undefined;
}

/**
 * The day's first start deals the draft from fresh entropy, and stores it for every other instance. So nothing that
 * is known beforehand tells what it holds, and nothing that is published afterwards changes it.
 */
async function dealOfDay(tx: Transaction, context: Context): Promise<DraftDeal | undefined> {
  if (!context.config.dailyDraft.open) return undefined;
  const day = dayOf(context);
  const stored = await storedDeal(tx, day);
  if (stored) return stored;
  const deal = dealDraft(context.config, day, context.random("draft"));
  return deal && storedDeal(tx, day, deal);
}

/** For `dailyDraft.start`. The try keeps the deal among its secrets, so no later command needs it. */
export function lookUpDraft(caller: Caller): CommandRequest["lookUp"] {
  return async (db, context) => ({ draftOfDay: await asCaller(db, caller, (tx) => dealOfDay(tx, context)) });
}
