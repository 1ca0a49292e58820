import type { ExpeditionProblem } from "../modes/expedition/codes.ts";
import type { LiveProblem } from "../modes/live/codes.ts";
import type { MinigamesProblem } from "../modes/minigames/codes.ts";
import type { OperationsProblem } from "../modes/operations/codes.ts";
import type { RaidProblem } from "../modes/raid/codes.ts";
import type { RelicRunProblem } from "../modes/relic-run/codes.ts";
import type { RpgProblem } from "../modes/rpg/codes.ts";
import type { StoryProblem } from "../modes/story/codes.ts";
import type { TowerProblem } from "../modes/tower/codes.ts";
import type { Config } from "../play/config.ts";
import type { LoadoutProblem } from "../systems/loadout/codes.ts";
import type { Params } from "./refusal.ts";

export type ProblemCode =
  | "required"
  | "too_small"
  | "too_big"
  | "too_long"
  | "invalid"
  | "duplicate_id"
  | "removed_id"
  | "fixed_field"
  | "only_grows"
  | "unknown_id"
  | "retired_id"
  | "rates_sum"
  | "empty_pool"
  | "ends_before_start"
  | "banner_overlap"
  | "shares_sum"
  | "share_too_low"
  | "ten_costs_more"
  | "same_start"
  | "season_begun"
  | "season_backdated"
  | "season_ends_now"
  | "day_moves"
  | "daily_gain"
  | "not_in_pack"
  | "dependency_off"
  | "uncapped_reward"
  | "gainful_loop"
  | LiveProblem
  | StoryProblem
  | TowerProblem
  | RaidProblem
  | OperationsProblem
  | ExpeditionProblem
  | RpgProblem
  | MinigamesProblem
  | RelicRunProblem
  | LoadoutProblem
  | "unknown_picture";

export type Path = (string | number)[];

/** One reason why a config cannot be published, and the field to blame. */
export interface ConfigProblem {
  code: ProblemCode;
  path: Path;
  params: Params;
}

/** `live` is the version that `config` would replace, and `now` is when. */
export type Check = (config: Config, live: Config, now: number) => Iterable<ConfigProblem>;

export function problem(code: ProblemCode, path: Path, params: Params = {}): ConfigProblem {
  return { code, path, params };
}
