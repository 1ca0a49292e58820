import type { Config, Definitions, ReasonOf } from "./definition.ts";
import type { Check, Path } from "./problem.ts";

type LedgerReason = ReasonOf<keyof Definitions>;

/** `joining` is all that an account gets only once: on its first day, or for a first win. */
export const GAIN_PERIODS = ["daily", "joining"] as const;
export type GainPeriod = (typeof GAIN_PERIODS)[number];

/** The most SNS that one source gives a player, whether or not it is switched on. */
export interface Gain {
  period: GainPeriod;
  reason: LedgerReason;
  /** The setting that bounds it. */
  path: Path;
  /** Infinity if nothing does. */
  most: number;
}

export function daily(reason: LedgerReason, path: Path, most: number): Gain {
  return { period: "daily", reason, path, most };
}

export function once(reason: LedgerReason, path: Path, most: number): Gain {
  return { period: "joining", reason, path, most };
}

export function unretired<Entry extends { retired: boolean }>(entries: Entry[]): Entry[] {
  return entries.filter(({ retired }) => !retired);
}

/** What a system or a mode has to say about a config that is about to be published. Its `checks.ts` holds one. */
export interface Checks {
  /** Any of these stops the publish. */
  problems?: Check[];
  /** What looks like a slip but may be meant. It is asked only of a config without problems. */
  warnings?: Check;
  /** The most that each of its ledger reasons can pay. */
  gains?(config: Config): Gain[];
  /** What players' copies were given, worn or fitted by, so that it cannot change. A number among these may grow. */
  fixedFields?: { [List in keyof Config]?: Config[List] extends (infer Entry)[] ? (keyof Entry & string)[] : never };
  /** Its sections after a rollback to `old`, where time or players have made something final by `now`. */
  rollBack?(old: Config, published: Config, now: number): Partial<Config>;
}
