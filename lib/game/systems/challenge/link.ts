// A challenge's code: its format, the AI's stance, mistakes, depth and level, and how many moves were preset, then the
// battle as a review link has it, and a checksum. Links last for ever, so `STANCES` may only grow at the end.
import { CELLS } from "../../engine/board.ts";
import { STANCES } from "../../engine/style.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { LEVEL_COUNT } from "../battle/state.ts";
import { digits, type LinkFault, RADIX, readBody, withChecksum, withoutChecksum, writeBody } from "../review/link.ts";
import type { ScoreChallenge } from "./challenge.ts";

export const CHALLENGE_PAGE = "/challenge";
export const CHALLENGE_PARAMETER = "c";

/** A letter, which no review's format is. */
const FORMAT = "c";
const HEAD = /^c(.)(..)(.)(.)(.)/;
const ALWAYS = 100;

export function writeChallenge(challenge: ScoreChallenge): string {
  const { opponent, level = 0, presetMoves } = challenge;
  const head = [
    FORMAT,
    digits(STANCES.indexOf(opponent.stance)),
    digits(Math.min(opponent.mistakePercent, ALWAYS), 2),
    ...[Math.min(opponent.exactFrom, CELLS.length), level, presetMoves].map((value) => digits(value)),
  ];
  return withChecksum(head.join("") + writeBody(challenge));
}

export function challengePath(challenge: ScoreChallenge): string {
  return `${CHALLENGE_PAGE}?${CHALLENGE_PARAMETER}=${writeChallenge(challenge)}`;
}

export function readChallenge(code: string): ScoreChallenge | Refusal<LinkFault> {
  const body = withoutChecksum(code);
  if (isRefusal(body)) return body;
  const [head, ...fields] = HEAD.exec(body) ?? [];
  if (!head) return refuse(body.charAt(0) > FORMAT ? "tooNew" : "damaged");
  const battle = readBody(body.slice(head.length));
  if (isRefusal(battle)) return battle;
  const [stanceNumber = 0, mistakePercent = 0, exactFrom = 0, level = 0, presetMoves = 0] = fields.map((field) =>
    Number.parseInt(field, RADIX),
  );
  const stance = STANCES[stanceNumber];
  const mostPreset = Math.min(battle.replay.moves.length, CELLS.length - 1);
  if (!stance || mistakePercent > ALWAYS || exactFrom > CELLS.length || level > LEVEL_COUNT || presetMoves > mostPreset)
    return refuse("impossible");
  return { ...battle, opponent: { stance, mistakePercent, exactFrom }, level: level || undefined, presetMoves };
}
