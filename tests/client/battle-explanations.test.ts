import { expect, test } from "vitest";
import { explainCard } from "../../components/battle/explain-card.ts";
import { explainMove, litSides } from "../../components/battle/explain-flip.ts";
import { firstTips } from "../../components/battle/first-tips.ts";
import { framesOf, lastFrameOf } from "../../components/battle/frames.ts";
import { lessonsOf } from "../../components/battle/lessons.ts";
import { soundOf } from "../../components/battle/sounds.ts";
import { describeTieBreak, lastCardKeeper } from "../../components/battle/tie-break.ts";
import { describeProspect } from "../../components/review/describe.ts";
import { RULE_SCORES } from "../../lib/client/audio/scores/battle.ts";
import type { Translate } from "../../lib/client/language.ts";
import { mapSides, type Stats } from "../../lib/game/engine/card.ts";
import { CLASSIC, type Ruleset } from "../../lib/game/engine/ruleset.ts";
import { type Fighter, findCard, toFighter } from "../../lib/game/systems/cards/catalogue.ts";
import { withTrait } from "../../lib/game/systems/formats/deal.ts";
import { type Holder, withBonuses } from "../../lib/game/systems/growth/bonuses.ts";
import { valuePosition } from "../../lib/game/systems/review/analysis.ts";
import { judgeMoves } from "../../lib/game/systems/review/judgement.ts";
import { specialRuleLines } from "../../lib/i18n/formats/wording.ts";
import { colourNames } from "../../lib/i18n/review/verdicts.ts";
import { translate } from "../../lib/i18n/translate.ts";
import { configWith, must } from "../support/game.ts";

const config = configWith();
const t: Translate = (message, params) => translate(message, "en", params);
const card = (stats: Stats, more: Partial<Fighter> = {}): Fighter => ({
  cardId: 2,
  rarity: "bronze",
  element: "water",
  stats,
  printed: stats,
  ...more,
});
const five = (...first: Fighter[]) => [0, 1, 2, 3, 4].map((slot) => first[slot] ?? card([1, 1, 1, 1]));
const battle = (mine: Fighter[], theirs: Fighter[], rules: Partial<Ruleset>, ...moves: [number, number][]) => ({
  hands: [five(...mine), five(...theirs)] as const,
  first: 0 as const,
  moves: moves.map(([hand, cell]) => ({ hand, cell })),
  ruleset: { ...CLASSIC, formatId: "standard", ...rules },
});

test("a Classic card tells its edition, growth and gear from a mode's bonus", () => {
  const gear = must(config.gear[0]);
  const holder = {
    growth: { experience: { 10: 1e9 }, affinity: {} },
    gear: { worn: { 10: [gear.id, null, null, null] } },
    skins: { worn: {} },
  } as unknown as Holder;
  const grown = withBonuses(toFighter(must(findCard(config, 10)), "platinum"), holder, config);
  const boosted = { ...grown, stats: mapSides(grown.stats, (side) => side + 2) };
  const frame = lastFrameOf({ hands: [[boosted], []], first: 0, moves: [] });
  const { title, details } = explainCard(config, frame, boosted, t, { 0: holder });
  expect(title).toContain("printed 10/7/2/8");
  expect(details).toMatch(
    new RegExp(`^Edition \\+1 bottom · Growth .* · Gear \\+${gear.bonus} top · This mode \\+2 · Wall`),
  );
  expect(explainCard(config, frame, boosted, t).details).toMatch(/^Edition \+1 bottom · Growth, gear or mode /);
});

test("a card on the board tells its trait, square, tile and OMNIBOOST, and Standard counts no edition", () => {
  const hero = withTrait(
    card([5, 2, 6, 7], { rarity: "legendary" }),
    [5, 2, 6, 7],
    [
      { effect: "weakestSide", amount: 4 },
      { effect: "inCorner", amount: 2 },
      { effect: "attack", amount: 1 },
    ],
  );
  const booster = card([1, 1, 1, 1], { ability: { type: "OMNIBOOST", value: 3 } });
  const frame = lastFrameOf(
    battle([hero, booster], [], { tiles: [{ cell: 0, element: "fire" }] }, [0, 0], [0, 8], [1, 2]),
  );
  expect(frame.board[0]?.stats).toEqual([9, 10, 10, 11]);
  expect(explainCard(config, frame, { ...hero, cell: 0 }, t).details).toBe(
    "Trait +4 right · Trait on this square +2 · Tile −1 · Omniboost +3 · Trait: +1 in a direct attack",
  );
});

test("Same lights the player's own matching card too, sounds different, and says when it reads printed numbers", () => {
  const mine = [card([1, 3, 1, 1]), card([5, 2, 3, 3], { stats: [6, 3, 4, 4] })];
  const replay = battle(
    mine,
    [card([1, 1, 5, 1], { stats: [9, 9, 9, 9] })],
    { special: ["same"] },
    [0, 3],
    [0, 1],
    [1, 4],
  );
  const frame = lastFrameOf(replay);
  expect(explainMove(config, frame, t)).toBe("Same: 5 = 5 and 3 = 3 (as printed)");
  expect([1, 3, 4].map((cell) => litSides(frame.board, must(frame.last).flips, cell))).toEqual([[2], [1], [0, 3]]);
  expect(soundOf(frame)).toBe(RULE_SCORES.same);
  const before = framesOf({ ...replay, moves: replay.moves.slice(0, 2) });
  expect(firstTips(before, true, 1)).toMatchObject({ cell: 4, tip: { message: specialRuleLines.same } });
});

test("a flip shows a trait's bonus apart from the number on the card", () => {
  const fiery = card([1, 1, 1, 5], { trait: [{ effect: "attack", amount: 1 }] });
  expect(explainMove(config, lastFrameOf(battle([card([1, 5, 1, 1])], [fiery], {}, [0, 0], [0, 1])), t)).toMatch(
    / 5\+1 beats .* 5\.$/,
  );
});

test("the last card stays with whoever moves second, unless their TIME_WARP spends it", () => {
  const warp = card([1, 1, 1, 1], { ability: { type: "TIME_WARP", value: 1 } });
  const keepers = (mine: Fighter[], theirs: Fighter[]) =>
    framesOf(battle(mine, theirs, {}, [0, 0], [0, 1], [1, 2])).map(lastCardKeeper);
  expect(keepers([], [])).toEqual([1, 1, 1, 1]);
  expect(keepers([], [warp])).toEqual([1, 1, 0, 0]);
});

test("a review of a battle that the tie-break decides grades by it, and shows no half point", () => {
  const cells = [1, 0, 3, 2, 4, 6, 8, 5, 7];
  const moves = cells.map((cell, ply): [number, number] => [ply >> 1, cell]);
  const frames = framesOf(battle([], [], { tieBreak: "edges" }, ...moves)).slice(6);
  const scores = frames.map((frame) => must(valuePosition(frame)).score);
  expect(scores).toEqual([5.5, 5.5, 5.5, 5.5]);
  expect(judgeMoves(frames, scores).map((judgement) => judgement?.grade)).toEqual(["best", "best", "best"]);
  expect(describeProspect(4.5, t)).toBe("With best play it is 5–5, and you lose the tie-break.");
  expect(frames.map((frame) => describeTieBreak(frame, t, colourNames))).toEqual([
    ...Array(3).fill(undefined),
    "5–5, and Blue won on the tie-break: edges 3–1.",
  ]);
});

test("a battle teaches each of its rules once, and Classic teaches none", () => {
  const robot = card([1, 1, 1, 1], {
    trait: [
      { effect: "same", amount: 1 },
      { effect: "defence", amount: 2 },
    ],
  });
  const replay = battle(
    [robot],
    [robot],
    { special: ["same"], tiles: [{ cell: 0, element: "fire" }], tieBreak: "hand" },
    [0, 0],
  );
  const lessons = lessonsOf(config, lastFrameOf(replay), t);
  expect(lessons.map(({ id }) => id)).toEqual(["same", "tiles", "defence", "hand", "costs"]);
  expect(lessons[2]?.line).toContain("+2 in defence");
  const formats = config.formats.map((format) => ({ ...format, costCap: 30, noTraitAllowance: 4 }));
  expect(lessonsOf({ ...config, formats }, lastFrameOf(replay), t).at(-1)?.line).toContain("30, or 34 with no trait");
  expect(lessonsOf(config, lastFrameOf({ ...replay, ruleset: undefined }), t)).toEqual([]);
});
