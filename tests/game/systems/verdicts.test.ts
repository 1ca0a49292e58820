import { expect, test } from "vitest";
import { describeVerdict } from "../../../components/review/describe-verdict.ts";
import { TO_ONLOOKER } from "../../../components/review/voice.ts";
import { CORNERS, EDGES, neighboursOf, oppositeSide } from "../../../lib/game/engine/board.ts";
import type { AbilityType, Stats } from "../../../lib/game/engine/card.ts";
import {
  finalScore,
  legalMoves,
  type Move,
  type Position,
  playLegal,
  pliesOf,
  scoreOf,
} from "../../../lib/game/engine/position.ts";
import { valueMoves } from "../../../lib/game/engine/solver/solve.ts";
import { at, range } from "../../../lib/game/kernel/lists.ts";
import { LOCALES, type Locale, type Localized } from "../../../lib/game/kernel/locale.ts";
import type { Params } from "../../../lib/game/kernel/refusal.ts";
import type { Fighter } from "../../../lib/game/systems/cards/catalogue.ts";
import { CLASSIC_FORMAT } from "../../../lib/game/systems/formats/offer.ts";
import type { Capture } from "../../../lib/game/systems/review/capture.ts";
import { type Played, positionsOf, upTo } from "../../../lib/game/systems/review/replay.ts";
import { type MoveVerdict, moveVerdict } from "../../../lib/game/systems/review/verdict.ts";
import { translate } from "../../../lib/i18n/translate.ts";
import { configWith, must } from "../../support/game.ts";
import { dealtBattle, randomBattle } from "../../support/reviewing.ts";

const config = configWith();
const inLocale = (locale: Locale) => (message: Localized, params?: Params) => translate(message, locale, params);

/** Replays the whole battle from the deal, and holds each claim of the verdict on move `index` against it. */
function checkClaims(replay: Played, index: number, { ground, line, bestLine, before, after }: MoveVerdict): void {
  const [played, best] = [upTo(replay, index, ...line), upTo(replay, index, ...bestLine)];
  const [plies, bestPlies] = [pliesOf(played), pliesOf(best)];
  const position = at(positionsOf(played), index);
  const { mover, move, flips, board, after: next } = at(plies, index);
  const [end, bestEnd] = [at(plies, 8).after, at(bestPlies, 8).after];
  expect([finalScore(end, mover), finalScore(bestEnd, mover)]).toEqual([after, before]);
  const takers = (from: Position) =>
    legalMoves(from)
      .map((each) => playLegal(from, each))
      .filter((ply) => ply.flips.some(({ cell }) => cell === move.cell));

  function checkCapture(capture: Capture, battle: Played, isMovers: boolean): void {
    const ply = at(pliesOf(battle), capture.number - 1);
    const flip = must(ply.flips.find(({ cell }) => cell === capture.victimCell));
    const [attacker, victim] = [must(ply.placed[flip.from]), must(ply.placed[flip.cell])];
    const dealt = at(battle.hands[ply.mover], ply.move.hand);
    expect([ply.mover === mover, flip.kind, flip.from, flip.rule]).toEqual([
      isMovers,
      "direct",
      capture.cell,
      capture.rule,
    ]);
    expect([attacker.cardId, victim.cardId]).toEqual([capture.attackerId, capture.victimId]);
    expect([dealt.stats[flip.side], victim.stats[oppositeSide(flip.side)]]).toEqual([
      capture.attack[0],
      capture.defence[0],
    ]);
    if (!capture.rule) expect(capture.attack[1]).toBeGreaterThan(capture.defence[1]);
    const turned = ply.board.filter((card, cell) => cell !== flip.from && card?.owner !== ply.placed[cell]?.owner);
    expect(turned).toHaveLength(capture.count);
    expect(ply.flips.filter(({ kind }) => kind === "combo")).toHaveLength(capture.combo);
    if (capture.aid === "trait") expect(dealt.trait).toBeDefined();
    else if (capture.aid === "tile") expect(replay.ruleset?.tiles.length).toBeGreaterThan(0);
    else if (capture.aid) expect(dealt.ability?.type).toBe(capture.aid);
  }
  const warped = (battle: Played, { number }: Capture): boolean => {
    const [earlier, later] = [at(pliesOf(battle), number - 2), at(pliesOf(battle), number - 1)];
    return (
      earlier.mover === later.mover && battle.hands[earlier.mover][earlier.move.hand]?.ability?.type === "TIME_WARP"
    );
  };

  expect(["takes", "prepares", "forced", "safe", "bait", "sound"].includes(ground.kind)).toBe(before === after);
  switch (ground.kind) {
    case "exposed":
      checkCapture(ground.capture, played, false);
      // It was on the board when the mover's turn ended, and they had no move in between.
      expect(
        plies
          .slice(index, ground.capture.number)
          .map((ply) => Number(ply.mover !== mover))
          .join(""),
      ).toMatch(/^0+1+$/);
      if (ground.warp) expect(warped(played, ground.capture)).toBe(true);
      break;
    case "missed":
      checkCapture(ground.capture, best, true);
      expect(bestPlies.slice(index, ground.capture.number).every((ply) => ply.mover === mover)).toBe(true);
      if (ground.warp) expect(warped(best, ground.capture)).toBe(true);
      expect(flips.map(({ cell }) => cell)).not.toContain(ground.capture.victimCell);
      break;
    case "lostForGood":
      checkCapture(ground.capture, played, false);
      expect(
        plies.slice(ground.capture.number - 1).some((ply) => ply.board[ground.capture.victimCell]?.owner === mover),
      ).toBe(false);
      break;
    case "spent":
      checkCapture(ground.capture, best, true);
      expect(at(best.moves, ground.capture.number - 1).hand).toBe(move.hand);
      expect(ground.capture.number).toBeGreaterThan(index + 1);
      break;
    case "unprepared":
      checkCapture(ground.capture, best, true);
      expect([end, bestEnd].map((each) => each.board[ground.capture.victimCell]?.owner === mover)).toEqual([
        false,
        true,
      ]);
      expect(position.board[ground.capture.victimCell]?.cardId).toBe(ground.capture.victimId);
      break;
    case "outfought":
    case "fallsShort": {
      const isMovers = ground.kind === "fallsShort";
      checkCapture(ground.capture, isMovers ? best : played, isMovers);
      const flipped = (isMovers ? [bestPlies, plies] : [plies, bestPlies]).map((each) =>
        each
          .slice(index)
          .flatMap((ply) => ply.flips.filter(({ kind }) => kind !== "counter" && (ply.mover === mover) === isMovers)),
      );
      expect(flipped.map(({ length }) => length)).toEqual([ground.more, ground.fewer]);
      break;
    }
    case "takes":
    case "prepares":
      checkCapture(ground.capture, played, true);
      expect(ground.capture.number === index + 1).toBe(ground.kind === "takes");
      break;
    case "countered":
      expect(board[move.cell]).toMatchObject({ cardId: ground.cardId, owner: 1 - mover });
      expect(board[must(flips.at(-1)).from]?.cardId).toBe(ground.byId);
      break;
    case "blocked": {
      const holders = neighboursOf(move.cell).filter(({ side, cell }) => {
        const card = board[cell];
        const powers = [card?.ability?.type, ...(card?.trait ?? []).map(({ effect }) => effect)];
        const isLower = card && card.stats[oppositeSide(side)] < must(board[move.cell]).stats[side];
        return isLower && card.cardId === ground.byId && card.owner !== mover && powers.includes(ground.ability);
      });
      expect(holders).not.toEqual([]);
      break;
    }
    case "corner":
      expect(CORNERS).toContain(ground.cell);
      expect(bestPlies.slice(index).map((ply) => ply.board[ground.cell])).toMatchObject(
        bestLine.map(() => ({ cardId: ground.cardId, owner: mover })),
      );
      expect(end.board[ground.cell]?.owner).not.toBe(mover);
      break;
    case "tieBreak":
      expect([scoreOf(end, mover), after]).toEqual([5, 4.5]);
      expect(EDGES.filter((cell) => end.board[cell]?.owner === mover)).toHaveLength(ground.own);
      expect(ground.own + ground.theirs).toBe(4);
      break;
    case "forced":
      expect(legalMoves(position)).toHaveLength(1);
      break;
    case "safe":
      expect([next.turn, takers(next)]).toEqual([1 - mover, []]);
      break;
    case "bait":
      expect(takers(next)).not.toEqual([]);
      for (const { after: taken } of takers(next))
        expect([taken.turn, takers(taken).length > 0]).toEqual([mover, true]);
  }
}

test("in every format, what is said of a move is what the engine does, and is seldom only general", () => {
  const battles = [
    ...[CLASSIC_FORMAT, ...config.formats].flatMap((format) =>
      range(3).map((seed) => dealtBattle(config, format, `${format.id} ${seed}`)),
    ),
    ...range(50).map((seed) => randomBattle(`verdict ${seed}`, { rules: seed % 2 === 0 }).replay),
  ];
  const kinds: string[] = [];
  for (const replay of battles)
    for (const [index, position] of positionsOf(replay).slice(0, -1).entries()) {
      if (index < 3) continue;
      const move = at(replay.moves, index);
      const verdict = must(moveVerdict(position, move));
      const { moves } = must(valueMoves(position));
      expect(verdict.before).toBe(Math.max(...moves.map(({ value }) => value)));
      expect(moves).toContainEqual({ move, value: verdict.after });
      checkClaims(replay, index, verdict);
      for (const locale of LOCALES)
        expect(describeVerdict(config, position, verdict, inLocale(locale))).not.toMatch(/[{}]/);
      kinds.push(verdict.ground.kind);
    }
  expect(new Set([...kinds, "worse"]).size).toBe(18);
  expect(kinds.filter((kind) => kind === "worse").length).toBeLessThan(kinds.length / 50);
});

const card = (cardId: number, stats: Stats, type?: AbilityType): Fighter => ({
  cardId,
  rarity: "bronze",
  stats,
  ...(type && { ability: { type, value: 1 } }),
});
const nameOf = (cardId: number) => must(config.cards.find(({ id }) => id === cardId)).name.en;

/** Squares 0 and 1 are left, with one card a side. The others hold cards that nothing flips. */
function ending(own: Fighter, theirs: Fighter, tiles: number[] = []): Position<Fighter> {
  const board = range(9).map((cell) =>
    cell < 2 ? null : { ...card(9, [99, 99, 99, 99]), owner: cell % 2 ? (0 as const) : (1 as const) },
  );
  const ruleset = {
    formatId: "a",
    special: [],
    tieBreak: "draw" as const,
    tiles: tiles.map((cell) => ({ cell, element: "fire" as const })),
  };
  return { board, hands: [[own], [theirs, theirs]], turn: 0, ruleset };
}

test("an exposed side is told with its two numbers, and with whatever tipped them", () => {
  const words = (position: Position<Fighter>, move: Move = { hand: 0, cell: 0 }, voice?: typeof TO_ONLOOKER) =>
    describeVerdict(config, position, must(moveVerdict(position, move)), inLocale("en"), voice);
  const lopsided = (type?: AbilityType) => card(1, [1, 2, 1, 9], type);
  const left = `This left ${nameOf(1)}'s`;
  const plain = ending(lopsided(), card(2, [8, 8, 8, 8]));
  expect(words(plain)).toBe(`${left} 2 facing their 8.`);
  expect(words(plain, undefined, TO_ONLOOKER)).toBe(`${left} 2 facing Red's 8.`);
  expect(words(plain, { hand: 0, cell: 1 })).toBe("None of their cards can take it next move.");
  expect(words(ending(lopsided("SHIELD"), card(2, [8, 8, 8, 8])))).toBe(`${left} 2+1 facing their 8.`);
  expect(words(ending(lopsided("WALL"), card(2, [8, 8, 8, 8], "PIERCE")))).toBe(
    `${left} 2 facing their 8. Pierce decides it.`,
  );
  expect(words(ending(lopsided(), card(2, [2, 2, 2, 2], "OMNIBOOST")))).toBe(
    `${left} 2 facing their 2+1. Omniboost decides it.`,
  );
  expect(words(ending(lopsided(), card(2, [2, 2, 2, 2]), [0]))).toBe(`${left} 1 facing their 2. A tile decides it.`);
  expect(words(ending(lopsided(), card(2, [8, 8, 8, 8]), [0]))).toBe(`${left} 1 facing their 8.`);
});

test("a position past the solver's limit gets no verdict", () => {
  const replay = dealtBattle(config, CLASSIC_FORMAT, "deep");
  expect(moveVerdict(at(positionsOf(replay), 0), at(replay.moves, 0), 100)).toBeNull();
});
