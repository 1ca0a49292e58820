// The solver against brute force over the engine, for every rule and every pair of rules.
import { expect, test } from "vitest";
import { CELLS, type Piece } from "../../../lib/game/engine/board.ts";
import { ELEMENTS, mapSides } from "../../../lib/game/engine/card.ts";
import {
  finalScore,
  isOver,
  legalMoves,
  openingPosition,
  type Position,
  playLegal,
} from "../../../lib/game/engine/position.ts";
import { dealTiles } from "../../../lib/game/engine/rules/tiles.ts";
import { type Ruleset, SPECIAL_RULES, TRAIT_EFFECTS } from "../../../lib/game/engine/ruleset.ts";
import { playBattles } from "../../../lib/game/engine/solver/playout.ts";
import { solve, valueMoves } from "../../../lib/game/engine/solver/solve.ts";
import { fastRandom } from "../../../lib/game/kernel/fast-random.ts";
import { range } from "../../../lib/game/kernel/lists.ts";
import { orThrow } from "../../../lib/server/http/problem.ts";
import { ANY_ABILITY, afterRandomMoves, bruteForce, plainAlphaBeta } from "../../../scripts/harness/solving.ts";

const dice = fastRandom(18);
const FACTIONS = ELEMENTS.slice(0, 2);
/** Few numbers, so that Same, Plus and Fallen Ace all happen often. */
const NUMBERS = [1, 1, 2, 3, 9, 10, 10];

interface Rule {
  name: string;
  ruleset?(): Partial<Ruleset>;
  effect?: (typeof TRAIT_EFFECTS)[number];
}

const RULES: Rule[] = [
  ...SPECIAL_RULES.map((name) => ({ name, ruleset: () => ({ special: [name] }) })),
  { name: "tiles", ruleset: () => ({ tiles: dealTiles(5, FACTIONS, dice) }) },
  ...(["edges", "hand"] as const).map((tieBreak) => ({ name: tieBreak, ruleset: () => ({ tieBreak }) })),
  ...TRAIT_EFFECTS.map((effect) => ({ name: `trait ${effect}`, effect })),
];

function dealWith(rules: Rule[]): Position {
  const parts = rules.map((rule) => rule.ruleset?.() ?? {});
  const special = [...new Set(parts.flatMap((part) => part.special ?? []))];
  const ruleset: Ruleset = Object.assign({ formatId: "test", tiles: [], tieBreak: "draw" }, ...parts, { special });
  const piece = (): Piece => {
    const printed = mapSides([0, 0, 0, 0], () => dice.pick(NUMBERS));
    const type = dice.below(2) ? ANY_ABILITY[dice.below(ANY_ABILITY.length)] : undefined;
    const trait = rules.flatMap(({ effect }) =>
      effect && dice.below(2) ? { effect, amount: dice.between(1, 2) } : [],
    );
    const stats = mapSides(printed, (side) => side + Number(dice.below(4) === 0));
    return { stats, printed, trait, element: dice.pick(FACTIONS), ...(type && { ability: { type, value: 1 } }) };
  };
  return openingPosition([range(5).map(piece), range(5).map(piece)], dice.pick([0, 1] as const), ruleset);
}

function expectAgreement(position: Position, worthOf: (next: Position) => number) {
  const expected = legalMoves(position).map((move) => ({ move, value: worthOf(playLegal(position, move).after) }));
  const best = Math.max(...expected.map(({ value }) => value));
  const [exact, quick] = [solve(position), solve(position, { outcomeOnly: true })].map((found) => orThrow(found));
  const quickValue = expected.find(({ move }) => move.hand === quick.move.hand && move.cell === quick.move.cell)?.value;
  const found = [
    orThrow(valueMoves(position)).moves,
    exact.value,
    Math.sign(quick.value - 5),
    Math.sign(Number(quickValue) - 5),
  ];
  const wanted = [expected, best, Math.sign(best - 5), Math.sign(best - 5)];
  // The message is costly, so it is made only for a failure.
  if (JSON.stringify(found) !== JSON.stringify(wanted)) expect(found, JSON.stringify(position)).toEqual(wanted);
  expect(expected).toContainEqual({ move: exact.move, value: best });
}

function checkEndings(rules: Rule[], emptyCounts: number[]) {
  for (const empty of emptyCounts) {
    const position = afterRandomMoves(dice, dealWith(rules), CELLS.length - empty);
    expectAgreement(position, (next) => bruteForce(next, position.turn, true));
  }
}

test.each(RULES)("$name, alone and with each other rule", { tags: "long" }, (rule) => {
  checkEndings([rule], [...range(30).map((run) => 1 + (run % 3)), 4, 4]);
  for (const other of RULES.slice(RULES.indexOf(rule) + 1)) checkEndings([rule, other], [2, 3, 3, 3, 3, 3]);
});

test("many rules at once, early enough for the table to be at work", { tags: "long" }, () => {
  for (const _ of range(8)) {
    const position = afterRandomMoves(dice, dealWith(RULES.filter(() => dice.below(2))), 4);
    expectAgreement(position, (next) => plainAlphaBeta(next, position.turn).value);
  }
});

test("with a tie-break no battle is drawn", () => {
  for (const tieBreak of RULES.filter(({ name }) => ["edges", "hand"].includes(name))) {
    const scores = range(200)
      .map(() => afterRandomMoves(dice, dealWith([tieBreak]), CELLS.length))
      .filter(isOver)
      .map((end) => finalScore(end, 0));
    expect(scores).not.toContain(5);
    expect(scores).toEqual(expect.arrayContaining([4.5, 5.5]));
  }
});

test("a battle that is played out perfectly from the start ends as the solver says, with either side first", {
  tags: "long",
}, () => {
  for (const rules of [[], RULES]) {
    const { hands, ruleset } = dealWith(rules);
    const outcomeWith = (first: 0 | 1) =>
      (Math.sign(orThrow(solve(openingPosition(hands, first, ruleset), { outcomeOnly: true })).value - 5) + 1) / 2;
    expect(playBattles(hands as [Piece[], Piece[]], ruleset, { exactFrom: [9], sight: 1 }, dice)).toMatchObject({
      asFirst: outcomeWith(0),
      asSecond: 1 - outcomeWith(1),
    });
  }
});
