import { expect, test } from "vitest";
import { firstTips } from "../../components/battle/first-tips.ts";
import { framesOf } from "../../components/battle/frames.ts";
import type { Stats } from "../../lib/game/engine/card.ts";
import { tutorialMessages as m } from "../../lib/i18n/battle/tutorial.ts";

const hand = (...sides: (number | Stats)[]) =>
  sides.map((side, index) => ({
    cardId: index + 1,
    rarity: "bronze" as const,
    stats: typeof side === "number" ? ([side, side, side, side] as Stats) : side,
  }));
const hands = [hand(1, 5, 1, 1, 1), hand(3, 9, 1, 7, 1)] as const;
const after = (first: 0 | 1, ...moves: [number, number][]) =>
  framesOf({ hands, first, moves: moves.map(([index, cell]) => ({ hand: index, cell })) });

test("it points at a card that captures, then at the square, with the two numbers", () => {
  const shown = after(1, [0, 1]);
  expect(firstTips(shown, true, undefined)).toEqual({ hand: 1, tip: { message: m.cardCaptures } });
  expect(firstTips(shown, true, 1)).toMatchObject({ cell: 0, tip: { params: { attack: 5, defence: 3 } } });
  expect(firstTips(shown, false, 1)).toEqual({});
});

test("it promises no capture where there is none", () => {
  expect(firstTips(after(0), true, undefined).tip?.message).toBe(m.cardSides);
  expect(firstTips(after(1, [0, 1]), true, 0)).toMatchObject({ cell: 0, tip: { message: m.corner } });
});

test("the first capture explains the score and ends the pointing", () => {
  expect(firstTips(after(1, [0, 1], [1, 0], [2, 8]), true, 0)).toMatchObject({
    tip: { message: m.score, params: { mine: 6, theirs: 4 } },
  });
  expect(firstTips(after(1, [0, 1], [1, 0], [2, 8]), true, 0).cell).toBeUndefined();
});

test("a loss is explained once, and a combo when it happens", () => {
  const tipAfter = (...moves: [number, number][]) => firstTips(after(0, ...moves), false, undefined).tip;
  expect(tipAfter([0, 0], [0, 1])).toMatchObject({ message: m.loss, params: { attack: 3, defence: 1 } });
  expect(tipAfter([0, 0], [0, 1], [2, 8])).toBeUndefined();
  expect(tipAfter([0, 0], [0, 1], [2, 8], [3, 7])?.message).toBe(m.score);
  expect(tipAfter([0, 0], [2, 8], [1, 1], [1, 2])).toMatchObject({
    message: m.combo,
    params: { attack: 5, defence: 1 },
  });
});
