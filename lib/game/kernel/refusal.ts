import type { ExpeditionCode } from "../modes/expedition/codes.ts";
import type { LiveCode } from "../modes/live/codes.ts";
import type { MinigamesCode } from "../modes/minigames/codes.ts";
import type { OperationsCode } from "../modes/operations/codes.ts";
import type { PracticeCode } from "../modes/practice/codes.ts";
import type { PuzzleCode } from "../modes/puzzle/codes.ts";
import type { RaidCode } from "../modes/raid/codes.ts";
import type { RelicRunCode } from "../modes/relic-run/codes.ts";
import type { RpgCode } from "../modes/rpg/codes.ts";
import type { StoryCode } from "../modes/story/codes.ts";
import type { TowerCode } from "../modes/tower/codes.ts";
import type { RoutineCode } from "../systems/dailies/codes.ts";
import type { GrowthCode } from "../systems/growth/codes.ts";
import type { LoadoutCode } from "../systems/loadout/codes.ts";
import type { WorkshopCode } from "../systems/workshop/codes.ts";

/** Why the rules turn a command down. Codes are part of the API: add to them, never rename. */
export type RuleCode =
  | "invalid_request"
  | "unknown_pack"
  | "unknown_card"
  | "unknown_edition"
  | "card_not_owned"
  | "duplicate_card"
  | "insufficient_sns"
  | "daily_limit"
  | "stale_terms"
  | "battle_running"
  | "feature_off"
  | "carry_closed"
  | "stale_carry"
  | "no_battle"
  | "stale_move"
  | "illegal_move"
  | GrowthCode
  | WorkshopCode
  | RoutineCode
  | PracticeCode
  | LiveCode
  | PuzzleCode
  | StoryCode
  | TowerCode
  | RaidCode
  | OperationsCode
  | ExpeditionCode
  | RpgCode
  | MinigamesCode
  | RelicRunCode
  | LoadoutCode
  | "cannot_save"
  | "save_damaged"
  | "save_too_new";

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
