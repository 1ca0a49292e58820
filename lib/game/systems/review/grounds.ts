// Why a move is good or bad. Each ground is a fact of the two lines, and the first that holds is the one told.
import { CELLS, CORNERS, neighboursOf, type Owner, oppositeSide, rival } from "../../engine/board.ts";
import { DECK_SIZE } from "../../engine/card.ts";
import { has, isBlocked } from "../../engine/duel.ts";
import { edgesHeld, finalScore, isOver, legalMoves, type Position, playLegal, scoreOf } from "../../engine/position.ts";
import { at, bestOf, sum } from "../../kernel/lists.ts";
import {
  type Capture,
  captureBy,
  captureIn,
  cardAt,
  cardPlayed,
  directFlips,
  flipCount,
  holderAtEnd,
  type LineStep,
} from "./capture.ts";

export type Ground =
  /** The rival's answer takes a card. With `warp` it is their second move in a row. */
  | { kind: "exposed"; capture: Capture; warp: boolean }
  /** The best move, or the one that its Time Warp grants, takes more. */
  | { kind: "missed"; capture: Capture; warp: boolean }
  /** The rival takes a card that stays theirs. */
  | { kind: "lostForGood"; capture: Capture }
  /** The card that was played would have taken more later. */
  | { kind: "spent"; capture: Capture }
  /** The best move leads to the capture of a card that the rival now keeps. */
  | { kind: "unprepared"; capture: Capture }
  /** To the end, the rival flips more cards than after the best move, or the mover fewer. */
  | { kind: "outfought" | "fallsShort"; capture: Capture; more: number; fewer: number }
  | { kind: "countered"; cardId: number; byId: number }
  /** The higher number took nothing. */
  | { kind: "blocked"; cardId: number; byId: number; ability: "WALL" | "SHIELD" }
  | { kind: "corner"; cardId: number; cell: number }
  /** The edge squares at the end of a level battle. If those are level too, a card in hand decides. */
  | { kind: "tieBreak"; own: number; theirs: number }
  /** Nothing plainer can be said than that the score drops. */
  | { kind: "worse" }
  // The rest are for a best move.
  | { kind: "takes"; capture: Capture }
  | { kind: "prepares"; capture: Capture }
  | { kind: "forced" | "safe" | "bait" | "sound" };

/** A move and then best play by both sides. */
type Line = LineStep[];

/** The mover's moves in a row, and then the rival's. */
function firstTurns(line: Line): [own: Line, reply: Line] {
  const endOfTurn = (from: number): number => {
    const end = line.findIndex(({ mover }, index) => index > from && mover !== line[from]?.mover);
    return end < 0 ? line.length : end;
  };
  const handover = endOfTurn(0);
  return [line.slice(0, handover), line.slice(handover, endOfTurn(handover))];
}

function gainOf(...steps: Line): number {
  return sum(steps.map(({ before, after, mover }) => scoreOf(after, mover) - scoreOf(before, mover)));
}

function tieBreak(played: Line, best: Line): Ground | undefined {
  const { mover } = at(played, 0);
  const [end, bestEnd] = [at(played, played.length - 1).after, at(best, best.length - 1).after];
  if (end.ruleset?.tieBreak !== "edges") return undefined;
  if (finalScore(end, mover) !== DECK_SIZE - 0.5 || finalScore(bestEnd, mover) !== DECK_SIZE + 0.5) return undefined;
  return { kind: "tieBreak", own: edgesHeld(end, mover), theirs: edgesHeld(end, rival(mover)) };
}

function countered(played: Line, best: Line): Ground | undefined {
  const [counter, anyway] = [played, best].map((line) => at(line, 0).flips.find(({ kind }) => kind === "counter"));
  if (!counter || anyway) return undefined;
  const step = at(played, 0);
  return { kind: "countered", cardId: cardPlayed(step).cardId, byId: cardAt(step, counter.from).cardId };
}

function blocked(played: Line, best: Line): Ground | undefined {
  const step = at(played, 0);
  if (gainOf(at(best, 0)) <= gainOf(step)) return undefined;
  const attacker = cardAt(step, step.move.cell);
  for (const { side, cell } of neighboursOf(step.move.cell)) {
    const enemy = step.board[cell];
    if (!enemy || enemy.owner === step.mover) continue;
    if (attacker.stats[side] <= enemy.stats[oppositeSide(side)]) continue;
    const ids = { cardId: attacker.cardId, byId: enemy.cardId };
    if (isBlocked(attacker, enemy, "direct")) return { kind: "blocked", ...ids, ability: "WALL" };
    const bare = step.before.board.with(cell, { ...enemy, ability: undefined });
    const fallsBare = playLegal({ ...step.before, board: bare }, step.move).flips.some((flip) => flip.cell === cell);
    if (enemy.ability?.type === "SHIELD" && fallsBare) return { kind: "blocked", ...ids, ability: "SHIELD" };
  }
}

/** The largest capture in a turn of `line`, of a card on one of `cells`, which are in order of preference. */
function captureInTurn(line: Line, turn: Line, cells: number[]): { capture: Capture; warp: boolean } | undefined {
  for (const step of turn.toSorted((a, b) => gainOf(b) - gainOf(a))) {
    const flips = directFlips(step).filter(({ cell }) => cells.includes(cell));
    const flip = flips.find(({ rule }) => rule) ?? flips.find(({ cell }) => cell === cells[0]) ?? flips[0];
    const earlier = turn[turn.indexOf(step) - 1];
    if (flip)
      return { capture: captureBy(line, step, flip), warp: Boolean(earlier && has(cardPlayed(earlier), "TIME_WARP")) };
  }
}

/** Whichever differs more from the best line: what the rival takes at once, or what the mover does not. */
function atOnce(played: Line, best: Line): Ground | undefined {
  const [[own, reply], [bestOwn, bestReply]] = [firstTurns(played), firstTurns(best)];
  const [missed, conceded] = [gainOf(...bestOwn) - gainOf(...own), gainOf(...reply) - gainOf(...bestReply)];
  const { mover, move, board } = at(played, 0);
  const held = CELLS.filter((cell) => board[cell]?.owner === mover);
  const exposed =
    conceded > 0 &&
    captureInTurn(
      played,
      reply,
      held.sort((a, b) => Number(b === move.cell) - Number(a === move.cell)),
    );
  const spared = CELLS.filter(
    (cell) => at(own, own.length - 1).board[cell]?.owner === rival(mover) && cell !== move.cell,
  );
  const untaken = missed > 0 && captureInTurn(best, bestOwn, spared);
  if (exposed && (conceded >= missed || !untaken)) return { kind: "exposed", ...exposed };
  return untaken ? { kind: "missed", ...untaken } : undefined;
}

/** The first capture in `line` by `taker` of a card that they never lose again, and that `counts`. */
function lastingCapture(line: Line, taker: Owner, counts: (cell: number) => boolean): Capture | undefined {
  for (const [index, step] of line.entries()) {
    const lasts = (cell: number): boolean => line.slice(index).every((each) => cardAt(each, cell).owner === taker);
    const flip = directFlips(step).find(({ cell }) => lasts(cell) && counts(cell));
    if (flip) return captureBy(line, step, flip);
  }
}

/** A card that was on the board, or the one just placed, whose counterpart in the best line ends as the mover's. */
function lostForGood(played: Line, best: Line): Ground | undefined {
  const { before, mover, move } = at(played, 0);
  const wouldStay = (cell: number): boolean =>
    cell === move.cell
      ? holderAtEnd(best, at(best, 0).move.cell) === mover
      : Boolean(before.board[cell]) && holderAtEnd(best, cell) === mover;
  const capture = lastingCapture(played, rival(mover), wouldStay);
  return capture && { kind: "lostForGood", capture };
}

function spent(played: Line, best: Line): Ground | undefined {
  const step = at(played, 0);
  const later = best.slice(1).find(({ mover, move }) => mover === step.mover && move.hand === step.move.hand);
  const capture = later && gainOf(later) > Math.max(gainOf(step), 0) ? captureIn(best, later) : undefined;
  return capture && { kind: "spent", capture };
}

function corner(played: Line, best: Line): Ground | undefined {
  const step = at(best, 0);
  const { cell } = step.move;
  const holds = CORNERS.includes(cell) && best.every((each) => cardAt(each, cell).owner === step.mover);
  if (!holds || cell === at(played, 0).move.cell || holderAtEnd(played, cell) === step.mover) return undefined;
  return { kind: "corner", cardId: cardPlayed(step).cardId, cell };
}

function unprepared(played: Line, best: Line): Ground | undefined {
  const { before, mover } = at(played, 0);
  const capture = lastingCapture(
    best,
    mover,
    (cell) => Boolean(before.board[cell]) && holderAtEnd(played, cell) !== mover,
  );
  return capture && { kind: "unprepared", capture };
}

/** The side whose captures to the end differ more between the two lines, and its largest. */
function inTheEnd(played: Line, best: Line): Ground | undefined {
  const { mover } = at(played, 0);
  const differences = [
    { kind: "outfought", side: rival(mover), more: played, fewer: best },
    { kind: "fallsShort", side: mover, more: best, fewer: played },
  ] as const;
  const grounds = differences.flatMap(({ kind, side, more, fewer }) => {
    const stepsBy = (line: Line): Line => line.filter((step) => step.mover === side);
    const flipsIn = (line: Line): number => sum(stepsBy(line).map(flipCount));
    const capture = bestOf(stepsBy(more), flipCount).flatMap((step) => captureIn(more, step) ?? [])[0];
    return capture && flipsIn(more) > flipsIn(fewer)
      ? { kind, capture, more: flipsIn(more), fewer: flipsIn(fewer) }
      : [];
  });
  return bestOf(grounds, ({ more, fewer }) => more - fewer)[0];
}

const FAULTS = [countered, blocked, atOnce, tieBreak, corner, lostForGood, spent, unprepared, inTheEnd];

export function groundAgainst(played: Line, best: Line): Ground {
  for (const find of FAULTS) {
    const ground = find(played, best);
    if (ground) return ground;
  }
  return { kind: "worse" };
}

/** The positions after each of the mover's moves that changes the owner of `cell`. */
function takingsOf(position: Position, cell: number): Position[] {
  return legalMoves(position)
    .map((move) => playLegal(position, move).after)
    .filter(({ board }) => board[cell]?.owner !== position.board[cell]?.owner);
}

export function groundFor(line: Line): Ground {
  const step = at(line, 0);
  const { before, after, mover, move } = step;
  if (legalMoves(before).length === 1) return { kind: "forced" };
  const capture = captureIn(line, step);
  if (capture) return { kind: "takes", capture };
  if (!isOver(after) && after.turn !== mover && cardAt(after, move.cell).owner === mover) {
    const takings = takingsOf(after, move.cell);
    if (takings.length === 0) return { kind: "safe" };
    if (takings.every((taken) => taken.turn === mover && takingsOf(taken, move.cell).length > 0))
      return { kind: "bait" };
  }
  const later = lastingCapture(line, mover, () => true);
  return later ? { kind: "prepares", capture: later } : { kind: "sound" };
}
