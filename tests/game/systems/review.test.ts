import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Owner } from "../../../lib/game/engine/board.ts";
import { openingPosition, outcomeFor, playLegal, positionAfter } from "../../../lib/game/engine/position.ts";
import { SPECIAL_RULES } from "../../../lib/game/engine/ruleset.ts";
import { at, range } from "../../../lib/game/kernel/lists.ts";
import { isRefusal } from "../../../lib/game/kernel/refusal.ts";
import type { Battle } from "../../../lib/game/systems/battle/state.ts";
import type { Fighter } from "../../../lib/game/systems/cards/catalogue.ts";
import { valuePosition } from "../../../lib/game/systems/review/analysis.ts";
import { judgeMoves, turningPoint } from "../../../lib/game/systems/review/judgement.ts";
import { MAX_CODE_LENGTH, readCode, withChecksum, writeCode } from "../../../lib/game/systems/review/link.ts";
import type { Played } from "../../../lib/game/systems/review/replay.ts";
import { positionsOf, retryPoint, upTo, wouldAssist } from "../../../lib/game/systems/review/replay.ts";
import { bruteForce } from "../../../scripts/harness/solving.ts";
import { must } from "../../support/game.ts";
import { randomBattle } from "../../support/reviewing.ts";

describe("analysis", () => {
  test("values, best moves and grades agree with brute force over the engine", () => {
    const grades = new Set<string>();
    for (const seed of range(40)) {
      const positions = positionsOf(randomBattle(`late ${seed}`).replay).slice(5);
      const truth = positions.map((position) => bruteForce(position, 0, true));
      const values = positions.map((position) => must(valuePosition(position)));
      expect(values.map(({ score }) => score)).toEqual(truth);
      for (const [index, judgement] of judgeMoves(positions, truth).entries()) {
        const position = at(positions, index);
        const best = bruteForce(playLegal(position, must(at(values, index).best)).after, position.turn, true);
        const played = bruteForce(at(positions, index + 1), position.turn, true);
        const grade = played === best ? "best" : Math.sign(played - 5) === Math.sign(best - 5) ? "slip" : "blunder";
        expect(judgement).toEqual({ grade, mover: position.turn, before: best, after: played });
        grades.add(grade);
      }
    }
    expect(grades.size).toBe(3);
  });

  test("no move of a whole battle gains on best play, and a search that runs out gives no value", () => {
    const positions = positionsOf(randomBattle("whole").replay);
    const scores = positions.map((position) => valuePosition(position)?.score);
    const judgements = judgeMoves(positions, scores).map(must);
    expect(judgements).toHaveLength(9);
    for (const { before, after } of judgements) expect(after).toBeLessThanOrEqual(before);
    expect(valuePosition(at(positions, 0), 1_000)).toBeNull();
  });

  // The player moves first, and the sides alternate.
  test.each([
    [[5, 4, 5, 3, 3], { kind: "losingMove", side: 0, move: 3 }],
    [[6, 5, 5, 4, 4, 3], { kind: "losingMove", side: 0, move: 3 }],
    [[5, 4, 7, 6], { kind: "losingMove", side: 1, move: 2 }],
    [[6, 5, 5, 4, 5], { kind: "missedWin", side: 0, move: 1 }],
    [[5, 4, 5, 5], { kind: "missedWin", side: 1, move: 2 }],
    [[4, 3, 4], { kind: "lostDeal", side: 0 }],
    [[6, 6, 8], { kind: "lostDeal", side: 1 }],
    [[5, 5, 5], { kind: "even" }],
    [[5], { kind: "even" }],
    [[undefined, 5, 5, 4], { kind: "losingMove", side: 0, move: 3 }],
    [[5, 4, undefined, 4], undefined],
    [[undefined, 4, 5], undefined],
  ])("the scores %j turn on %j", (scores, point) => {
    const positions = scores.map((_, ply) => openingPosition([[], []], (ply % 2) as Owner));
    expect(turningPoint(judgeMoves(positions, scores), must(scores.at(-1)))).toEqual(point);
  });
});

test("trying again takes back the player's own move, and always leaves a move to make", () => {
  for (const seed of range(30)) {
    const { replay } = randomBattle(`retry ${seed}`);
    const turns = positionsOf(replay).map(({ turn }) => turn);
    for (const shown of range(10)) {
      const kept = retryPoint(replay, shown);
      expect(kept).toBeLessThanOrEqual(Math.min(shown, 8));
      if (turns[shown - 1] === 0) expect(kept).toBe(shown - 1);
      else if (shown < 9 && turns[shown] === 0) expect(kept).toBe(shown);
    }
  }
});

test("a review of the running battle's cards would assist it, in any order and from either side", () => {
  const { replay } = randomBattle("running");
  const running = { ...upTo(replay, 2), mode: "tower", result: null } as Battle;
  const [mine, theirs] = replay.hands;
  expect(wouldAssist(replay, running)).toBe(true);
  expect(wouldAssist({ ...replay, hands: [theirs.toReversed(), mine] }, running)).toBe(true);
  expect(wouldAssist(randomBattle("another").replay, running)).toBe(false);
  expect(wouldAssist(replay, { ...running, mode: "practice" })).toBe(false);
  expect(wouldAssist(replay, { ...running, result: { outcome: "forfeit", paid: 0, capped: false } })).toBe(false);
});

describe("a link", () => {
  const battle = randomBattle("link");
  const code = writeCode(battle);
  const faultOf = (text: string) => {
    const read = readCode(text);
    return isRefusal(read) && read.code;
  };

  test("carries any battle whole, finished or given up, in at most 168 characters", () => {
    for (const seed of range(100)) {
      const sent = randomBattle(`trip ${seed}`, { plies: seed % 10, highest: seed % 3 === 0 ? 999 : 12 });
      expect(readCode(writeCode(sent))).toEqual(sent);
      expect(writeCode(sent)).toMatch(/^[0-9a-z]{110,168}$/);
    }
    expect(code).toHaveLength(128);
  });

  test("that was shared once still opens the same battle", () => {
    const shared = [
      "111202h2322962015464915a0164329592021241131801z42361170034434936",
      "02m544696500c4317a1400t400251302m2132228481532310647100423434146",
    ];
    expect(readCode(shared.join(""))).toEqual(battle);
  });

  test("that is cut anywhere, or changed in any one place, is damaged", () => {
    for (const index of range(code.length)) {
      expect(faultOf(code.slice(0, index))).toBe("damaged");
      expect(faultOf([...code].with(index, code[index] === "1" ? "2" : "1").join(""))).toBe("damaged");
    }
    expect(faultOf(withChecksum("<b>"))).toBe("damaged");
  });

  test("with a right checksum is still held to the rules", () => {
    const { replay } = battle;
    const body = code.slice(0, -6);
    const edited = (index: number, text: string) =>
      withChecksum(body.slice(0, index) + text + body.slice(index + text.length));
    const impossible = [
      writeCode({ replay: upTo(replay, 1, at(replay.moves, 0)), outcome: "forfeit" }),
      writeCode({ replay: upTo(replay, 9, { hand: 0, cell: 0 }), outcome: "forfeit" }),
      writeCode({ replay, outcome: battle.outcome === "win" ? "loss" : "win" }),
      withChecksum(body.slice(0, -1)),
      withChecksum(body.slice(0, 50)),
      withChecksum("1"),
      ...[edited(1, "0"), edited(1, "z"), edited(2, "2"), edited(3, "9")],
      ...[edited(4, "000"), edited(7, "9"), edited(8, "z1"), edited(8, "1z")],
    ];
    expect(impossible.map(faultOf)).toEqual(impossible.map(() => "impossible"));
    expect(faultOf(edited(0, "3"))).toBe("tooNew");
    expect(faultOf("1".repeat(MAX_CODE_LENGTH + 1))).toBe("tooLong");
  });
});

describe("a link to a battle with a format", () => {
  const battle = randomBattle("link", { rules: true });
  const { replay } = battle;

  test("carries its rules and traits whole", () => {
    const terms = fc.record({ plies: fc.nat(9), highest: fc.constantFrom(10, 999), rules: fc.constant(true) });
    fc.assert(
      fc.property(fc.string(), terms, (seed, options) => {
        const sent = randomBattle(seed, options);
        expect(writeCode(sent)).toMatch(/^2[0-9a-z]+$/);
        expect(readCode(writeCode(sent))).toEqual(sent);
      }),
      { numRuns: 50 },
    );
    const ruleless = { replay: upTo({ ...replay, ruleset: undefined }, 0), outcome: "forfeit" } as const;
    expect(readCode(writeCode(ruleless))).toEqual(ruleless);
  });

  test("opens at its longest", () => {
    const trait = range(3).map(() => ({ effect: "attack", amount: 9 }) as const);
    const card: Fighter = { cardId: 1, rarity: "gold", stats: [999, 999, 999, 999], printed: [1, 2, 3, 4], trait };
    const hand = range(5).map(() => card);
    const tiles = range(9).map((cell) => ({ cell, element: "fire" }) as const);
    const ruleset = { formatId: "x".repeat(32), special: [...SPECIAL_RULES], tiles, tieBreak: "hand" as const };
    const moves = range(9).map((cell) => ({ hand: cell >> 1, cell }));
    const longest: Played = { hands: [hand, hand], first: 0, moves, ruleset };
    const sent = { replay: longest, outcome: outcomeFor(positionAfter(longest), 0) };
    expect(writeCode(sent)).toHaveLength(427);
    expect(readCode(writeCode(sent))).toEqual(sent);
  });

  test("that was shared once still opens the same battle", () => {
    const shared = [
      "2112a3b2x302s191v2p362s1j30123152937202h23229621a0015464915a2a3a3233954360164329592213368262e3021241",
      "131815001z4236117261259277b7003443493623a389002m544696524334b14100c4317a14112697700t4002513121c202m2",
      "132228161a916300347310524124888768c",
    ];
    const opened = must(readCode(shared.join("")));
    expect(writeCode(opened)).toBe(shared.join(""));
    expect(opened.replay.ruleset).toEqual({
      formatId: "wild-Card7",
      special: ["same", "plus", "fallenAce"],
      tiles: [
        { cell: 1, element: "undead" },
        { cell: 2, element: "robot" },
        { cell: 3, element: "dwarf" },
      ],
      tieBreak: "hand",
    });
    expect(opened.replay.hands[0][1]).toEqual({
      ...{ cardId: 41, rarity: "diamond", element: "fire", stats: [9, 1, 5, 10], printed: [10, 3, 10, 3] },
      ability: { type: "OMNIBOOST", value: 4 },
      trait: [
        { effect: "inCorner", amount: 9 },
        { effect: "weakestSide", amount: 4 },
        { effect: "inCorner", amount: 6 },
      ],
    });
  });

  test("is held to its own rules", () => {
    const tile = { cell: 0, element: "fire" } as const;
    const given = (edits: object, card = {}) => {
      const hands: Played["hands"] = [replay.hands[0].map((each) => ({ ...each, ...card })), replay.hands[1]];
      const ruleset = { ...must(replay.ruleset), ...edits };
      return writeCode({ replay: { hands, first: 0, moves: [], ruleset }, outcome: "forfeit" });
    };
    const body = given({}).slice(0, -6);
    const impossible = [
      ...[{ formatId: "Not an id" }, { special: ["same", "same"] }, { tiles: [tile, tile] }].map((edits) =>
        given(edits),
      ),
      given({ tiles: [{ ...tile, cell: 9 }] }),
      given({}, { trait: [{ effect: "attack", amount: 10 }] }),
      writeCode({ replay, outcome: battle.outcome === "win" ? "loss" : "win" }),
      ...range(body.length - 1).map((length) => withChecksum(body.slice(0, length + 1))),
    ];
    expect(readCode(given({}))).toHaveProperty("replay");
    for (const code of impossible) expect(readCode(code), code).toMatchObject({ code: "impossible" });
  });
});
