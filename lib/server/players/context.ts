import type { ConfigVersion } from "../../contract/config.ts";
import type { Context } from "../../game/kernel/command.ts";
import { createRandom } from "../../game/kernel/random.ts";
import type { Transaction } from "../db/transaction.ts";
import { freshSeed } from "../entropy.ts";
import { liveVersion } from "../liveops/versions.ts";

export interface LiveContext extends Context {
  playerId: string;
  configVersion: number;
}

export function contextOf({ version, config }: ConfigVersion, playerId: string, now: number): LiveContext {
  return { playerId, configVersion: version, config, now, random: createRandom(freshSeed()), hasInbox: true };
}

export async function liveContext(tx: Transaction, playerId: string, now: number): Promise<LiveContext> {
  return contextOf(await liveVersion(tx, now), playerId, now);
}
