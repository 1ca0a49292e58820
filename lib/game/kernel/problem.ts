import type { Config, Definitions, ProblemOf } from "./definition.ts";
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
  | "uncapped_reward"
  | "unknown_picture"
  | ProblemOf<keyof Definitions>;

export type Path = (string | number)[];

/** One reason why a config cannot be published, and the field to blame. */
export interface ConfigProblem {
  code: ProblemCode;
  path: Path;
  params: Params;
}

/** `published` is the version that `config` would replace, and `now` is when. */
export type Check = (config: Config, published: Config, now: number) => Iterable<ConfigProblem>;

export function problem(code: ProblemCode, path: Path, params: Params = {}): ConfigProblem {
  return { code, path, params };
}

export function* repeated(ids: readonly (string | number)[], pathOf: (index: number) => Path): Iterable<ConfigProblem> {
  for (const [index, id] of ids.entries()) {
    if (ids.indexOf(id) < index) yield problem("duplicate_id", pathOf(index), { id: String(id) });
  }
}
