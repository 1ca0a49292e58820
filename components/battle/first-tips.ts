// The first battle's tips, worked out from what is on the board. The battle itself is an ordinary one.

import { CORNERS, neighboursOf } from "@/lib/game/engine/board.ts";
import { attackWith, defenceAgainst } from "@/lib/game/engine/duel.ts";
import { legalMoves, type Move, playLegal, scoreOf } from "@/lib/game/engine/position.ts";
import type { Flip } from "@/lib/game/engine/resolve.ts";
import { at, bestOf } from "@/lib/game/kernel/lists.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import type { Params } from "@/lib/game/kernel/refusal.ts";
import { tutorialMessages as m } from "@/lib/i18n/battle/tutorial.ts";
import { specialRuleLines } from "@/lib/i18n/formats/wording.ts";
import type { Frame } from "./frames.ts";

export interface Tip {
  /** Takes the place of the usual prompt. */
  heading?: Localized;
  message: Localized;
  params?: Params;
}

/** What to say, and the card or square to point at. */
export interface Pointing extends Partial<Move> {
  tip?: Tip;
}

/** A round has room for one lesson, and a later one in this list displaces an earlier one. */
const LESSONS = ["score", "loss", "combo"] as const;
type Lesson = (typeof LESSONS)[number];

function numbersOf(board: Frame["board"], flip: Flip): Params {
  const [attacker, defender] = [board[flip.from], board[flip.cell]];
  if (!attacker || !defender) return {};
  const attack = attackWith(attacker, flip.side, flip.kind === "direct" ? "direct" : "combo");
  return { attack, defence: defenceAgainst(attacker, flip.side, defender) };
}

function lessonsIn({ last, hands }: Frame): Lesson[] {
  const flip = last?.flips.at(-1);
  const halfway = hands[0].filter(Boolean).length <= 2;
  // The lessons speak of higher numbers, so the commentary is left to explain a special rule.
  if (last?.flips.some(({ rule }) => rule)) return [];
  if (flip?.kind === "combo") return ["combo", "score"];
  if (flip?.kind === "direct" && last?.mover === 1) return ["loss", "score"];
  return flip || halfway ? ["score"] : [];
}

/** A lesson stays up until the player's next card lands, so that there is time to read it, and is then never repeated. */
export function currentLesson(shown: Frame[]): Tip | undefined {
  const learnt = new Set<Lesson>();
  let current: { lesson: Lesson; params: Params } | undefined;
  for (const frame of shown) {
    const flip = frame.last?.flips.at(-1);
    if (current && frame.last?.mover === 0 && !flip) {
      learnt.add(current.lesson);
      current = undefined;
    }
    const lesson = lessonsIn(frame).find((candidate) => !learnt.has(candidate));
    if (lesson && (!current || LESSONS.indexOf(lesson) > LESSONS.indexOf(current.lesson)))
      current = { lesson, params: flip ? numbersOf(frame.board, flip) : {} };
  }
  const now = at(shown, shown.length - 1);
  const score = { mine: scoreOf(now, 0), theirs: scoreOf(now, 1) };
  if (!current || now.last?.flips.some(({ rule }) => rule)) return undefined;
  const breaksTies = current.lesson === "score" && (now.ruleset?.tieBreak ?? "draw") !== "draw";
  return { message: breaksTies ? m.scoreOrTieBreak : m[current.lesson], params: { ...current.params, ...score } };
}

/** The card's lowest number that an empty square would face. */
function weakestOpenSide(frame: Frame, move: Move): number {
  const { placed } = playLegal(frame, move);
  const open = neighboursOf(move.cell).filter(({ cell }) => !placed[cell]);
  return Math.min(...open.map(({ side }) => placed[move.cell]?.stats[side] ?? 0));
}

/** What a move would capture, and why. */
export function captureTip(frame: Frame, move: Move): Tip | undefined {
  const { placed, flips } = playLegal(frame, move);
  const capture = flips.find(({ kind }) => kind === "direct");
  if (!capture) return undefined;
  const count = flips.filter(({ kind }) => kind === "combo").length;
  const plain = count > 0 ? m.squareCombos : m.squareCaptures;
  return {
    message: capture.rule ? specialRuleLines[capture.rule] : plain,
    params: { ...numbersOf(placed, capture), ...(count > 0 && { count }) },
  };
}

/** Of the moves that leave the best score, one in a corner, and of those the hardest to attack. */
function suggest(frame: Frame, moves: Move[]): { move: Move; why: Tip | undefined } {
  const gainful = bestOf(moves, (move) => scoreOf(playLegal(frame, move).after, 0));
  const cornered = bestOf(gainful, ({ cell }) => Number(CORNERS.includes(cell)));
  const safest = bestOf(cornered, (move) => weakestOpenSide(frame, move));
  const move = at(safest, 0);
  return { move, why: captureTip(frame, move) };
}

/** Points the way until the player has made a capture, and explains the rest as it happens. */
export function firstTips(shown: Frame[], canMove: boolean, selected: number | undefined): Pointing {
  const frame = at(shown, shown.length - 1);
  const lesson = currentLesson(shown);
  const hasCaptured = shown.some(({ last }) => last?.mover === 0 && last.flips[0]?.kind === "direct");
  if (!canMove || hasCaptured) return { tip: lesson };

  const moves = legalMoves(frame).filter(({ hand }) => selected === undefined || hand === selected);
  const { move, why } = suggest(frame, moves);
  if (selected === undefined)
    return { hand: move.hand, tip: lesson ?? { message: why ? m.cardCaptures : m.cardSides } };
  const quiet = CORNERS.includes(move.cell) ? m.corner : m.noCapture;
  return { cell: move.cell, tip: { heading: m.trySquare, message: quiet, ...why } };
}
