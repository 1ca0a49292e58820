import { expect, test } from "vitest";
import { describeRefutation } from "../../../../components/modes/puzzle/themed/describe-refutation.ts";
import { describeMove } from "../../../../components/review/describe.ts";
import type { Translate } from "../../../../lib/client/language.ts";
import { CORNERS, neighboursOf } from "../../../../lib/game/engine/board.ts";
import { ABILITIES } from "../../../../lib/game/engine/card.ts";
import {
  isOver,
  legalMoves,
  type Move,
  type Position,
  playLegal,
  pliesOf,
  positionAfter,
  scoreOf,
} from "../../../../lib/game/engine/position.ts";
import { withFlip } from "../../../../lib/game/engine/resolve.ts";
import { hashJson } from "../../../../lib/game/kernel/hash.ts";
import { lineOf } from "../../../../lib/game/modes/puzzle/lines.ts";
import { readPuzzleCode, writePuzzleCode } from "../../../../lib/game/modes/puzzle/themed/code.ts";
import { themedDeal } from "../../../../lib/game/modes/puzzle/themed/deal.ts";
import { difficultyOf, estimateRating } from "../../../../lib/game/modes/puzzle/themed/difficulty.ts";
import { findPuzzle, THEMED_NODE_LIMIT } from "../../../../lib/game/modes/puzzle/themed/find.ts";
import { studyThemed } from "../../../../lib/game/modes/puzzle/themed/study.ts";
import { PUZZLE_THEMES, type PuzzleTheme } from "../../../../lib/game/modes/puzzle/themed/themes.ts";
import { translate } from "../../../../lib/i18n/translate.ts";
import { configWith, must } from "../../../support/game.ts";

const weights = configWith().themedPuzzles.estimate;
const AIMS = [800, 1250, 1700];

type Step = (position: Position, move: Move) => Position;
const byTheRules: Step = (position, move) => playLegal(position, move).after;
const withoutCombos: Step = (position, move) => {
  const { placed, flips, after } = playLegal(position, move);
  return { ...after, board: flips.filter(({ kind }) => kind !== "combo").reduce(withFlip, placed) };
};

/** Whether side 0 can force a win, by the ordinary engine alone. */
function isWon(position: Position, step: Step): boolean {
  if (isOver(position)) return scoreOf(position, 0) > 5;
  const leadsToWin = (move: Move) => isWon(step(position, move), step);
  return position.turn === 0 ? legalMoves(position).some(leadsToWin) : legalMoves(position).every(leadsToWin);
}

/** Takes a theme away in its own way, and not as the puzzles' maker does. */
function without(theme: PuzzleTheme, position: Position, { hand, cell }: Move): [Position, Step] {
  const bare = JSON.parse(
    JSON.stringify(position, (key, value) => (key === "ability" && value?.type === theme ? undefined : value)),
  );
  if (bare.ruleset) bare.ruleset.special = bare.ruleset.special.filter((rule: string) => rule !== theme);
  if (theme === "corner")
    for (const next of neighboursOf(cell)) if (!position.board[next.cell]) bare.hands[0][hand].stats[next.side] = 1;
  return [bare, theme === "combo" ? withoutCombos : byTheRules];
}

test("every ability has a theme", () => {
  expect(PUZZLE_THEMES).toEqual(expect.arrayContaining([...ABILITIES, "combo", "same", "plus", "corner"]));
});

test.each(PUZZLE_THEMES)(
  "brute force finds a %s puzzle's answers, and that none wins without the theme",
  { tags: "long" },
  (theme) => {
    const ratings = AIMS.map((aim) => {
      const study = must(studyThemed({ theme, seed: aim * 1000, aim, weights }));
      const { setup, answers, difficulty } = study.puzzle;
      const position = positionAfter(setup);
      expect([position.turn, new Set(setup.hands.flat().map((card) => card?.cardId)).size]).toEqual([0, 10]);
      expect(legalMoves(position).filter((move) => isWon(byTheRules(position, move), byTheRules))).toEqual(answers);
      expect([1, 2]).toContain(answers.length);
      for (const answer of answers) {
        const [bare, step] = without(theme, position, answer);
        expect(isWon(step(bare, answer), step)).toBe(false);
        const plies = pliesOf({ ...setup, moves: [...setup.moves, ...lineOf(study, answer)] }).slice(
          setup.moves.length,
        );
        const isShown = plies.some(({ flips }) => flips.some(({ kind, rule }) => [kind, rule].includes(theme)));
        if (["combo", "same", "plus"].includes(theme)) expect(isShown).toBe(true);
        if (theme === "corner")
          expect([CORNERS.includes(answer.cell), plies[1].board[answer.cell]?.owner]).toEqual([true, 0]);
      }
      const endsInWin = (line: Move[]) => scoreOf(line.reduce(byTheRules, position), 0) > 5;
      expect(study.lines.filter(endsInWin).map(([first]) => first)).toEqual(answers);
      return estimateRating(difficulty, weights);
    });
    expect(ratings[0]).toBeLessThan(ratings[1]);
    expect(ratings[1]).toBeLessThan(ratings[2]);
  },
);

test("an order always gives the same puzzle, whatever staff make of the estimate, and the search stops at its limit", () => {
  const order = { theme: "mix", seed: 2 ** 32 - 1, aim: 1000, weights } as const;
  expect(must(findPuzzle(order))).toEqual(findPuzzle(order));
  for (const step of [0, 1000])
    for (const aim of [0, 2500])
      must(findPuzzle({ ...order, aim, weights: { base: 1000, perSquare: step, perLure: 0, perDepth: 0 } }));
  expect(findPuzzle(order, { nodes: THEMED_NODE_LIMIT })).toMatchObject({ code: "puzzle_unproved" });
});

test("difficulty counts the moves that flip more than the answer, and how far ahead the answer shows", () => {
  const card = (value: number) => ({ stats: [value, value, value, value] as [number, number, number, number] });
  const taken = { ...card(9), owner: 1 } as const;
  const position: Position = {
    board: [{ ...card(2), owner: 1 }, null, taken, taken, taken, taken, null, taken, null],
    hands: [
      [card(5), card(1)],
      [card(1), card(1)],
    ],
    turn: 0,
  };
  expect(difficultyOf(position, [{ hand: 0, cell: 1 }])).toEqual({ empty: 3, lures: 0, depth: 1 });
  expect(difficultyOf(position, [{ hand: 1, cell: 8 }])).toEqual({ empty: 3, lures: 1, depth: 3 });
});

test("a link opens that very puzzle, also from a chat, and none if it was cut short or is no puzzle", () => {
  const { puzzle, lines } = must(studyThemed({ theme: "TIME_WARP", seed: 1, aim: 1000, weights }));
  const code = writePuzzleCode(puzzle);
  expect(studyThemed(must(readPuzzleCode(`${code.toUpperCase()}).`)))).toMatchObject({
    puzzle: { setup: puzzle.setup },
    lines,
  });
  expect([code.slice(0, -1), "", "samezzzzzzz"].map(readPuzzleCode)).toEqual([undefined, undefined, undefined]);
  expect(studyThemed({ theme: "same", seed: 1 })).toMatchObject({ code: "puzzle_unproved" });
});

test("the words on a wrong answer tell nothing of the right one", () => {
  const config = configWith();
  const t: Translate = (message, params) => translate(message, "en", params);
  const words = (["corner", "plus", "combo"] as const).flatMap((theme) => {
    const { puzzle, refutations } = must(studyThemed({ theme, seed: 1, aim: 1000, weights }));
    const position = positionAfter(puzzle.setup);
    const told = refutations.flatMap((verdict) => (verdict ? describeRefutation(config, position, verdict, t) : []));
    for (const answer of puzzle.answers) expect(told.join()).not.toContain(describeMove(config, position, answer, t));
    return told;
  });
  expect(words.join()).not.toMatch(/missed|gave up|too early|leads to|ends lower/);
  expect(words.join()).toContain("They answer");
});

// Links that players have sent hold only a theme and a seed.
test("the deals stay as they are", () => {
  const deals = PUZZLE_THEMES.slice(0, 11).map((theme, seed) => themedDeal({ theme, seed }).setup);
  expect(hashJson(deals).slice(0, 16)).toBe("267fb63a400227d9");
});
