import type { Definitions, RefusalOf } from "./definition.ts";

/** Why the rules turn a command down. */
export type RuleCode =
  | "invalid_request"
  | "feature_off"
  | "illegal_move"
  | "cannot_save"
  | "save_damaged"
  | "save_too_new"
  | RefusalOf<keyof Definitions>;

export type Params = Record<string, string | number>;

/** A symbol, so that no JSON from outside can pass for a refusal. */
const REFUSED: unique symbol = Symbol.for("refused");

export interface Refusal<Code extends string = RuleCode> {
  [REFUSED]: true;
  code: Code;
  /** Fills the placeholders of the code's message. */
  params: Params;
}

export function refuse<Code extends string = RuleCode>(code: Code, params: Params = {}): Refusal<Code> {
  return { [REFUSED]: true, code, params };
}

export function isRefusal(value: unknown): value is Refusal<string> {
  return typeof value === "object" && value !== null && REFUSED in value;
}
