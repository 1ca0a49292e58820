import { expect, test } from "vitest";
import { legalMoves, positionAfter, scoreOf } from "../../../../lib/game/engine/position.ts";
import { at } from "../../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../../lib/game/kernel/random.ts";
import { beginMatch, type Match, outcomeOf, playMove, seenBy } from "../../../../lib/game/modes/live/match.ts";
import { contenderOf, findPartner, type LiveOffer } from "../../../../lib/game/modes/live/offers.ts";
import { settleMatchRule } from "../../../../lib/game/modes/live/settle.ts";
import { apply } from "../../../../lib/game/play/apply.ts";
import { newPlayer } from "../../../../lib/game/play/new-player.ts";
import { AFTER_ANY_COMMAND, configWith, must, NOW } from "../../../support/game.ts";

const config = configWith();
const context = { config, now: NOW, random: createRandom("live") };
const player = newPlayer(context).state;
const starter = must(contenderOf(player, context));

function contender(rating: number, side?: number) {
  const hand = starter.hand.map((card) => (side ? { ...card, stats: [side, side, side, side] } : card));
  return { hand: hand as typeof starter.hand, strength: { rating, deviation: 100 } };
}

function playOut(begun: Match) {
  let match = begun;
  while (!match.ending) {
    const position = positionAfter(match.replay);
    match = must(playMove(match, position.turn, match.replay.moves.length, at(legalMoves(position), 0), NOW));
  }
  return match;
}

/** Side 0 is much the stronger. */
const lopsided = (kind: Match["kind"]) => beginMatch(kind, [contender(1100, 9), contender(900, 1)], context, 0);

test("each side sees the same battle as side 0", () => {
  const match = playOut(lopsided("queue"));
  const flipped = seenBy(match, 1);
  expect(scoreOf(positionAfter(flipped.replay), 1)).toBe(scoreOf(positionAfter(match.replay), 0));
  expect([match, flipped].map(({ replay, ending }) => outcomeOf(replay, must(ending)))).toEqual(["win", "loss"]);
  expect(flipped.rated?.strengths.map(({ rating }) => rating)).toEqual([900, 1100]);
  expect(seenBy(flipped, 1)).toEqual(match);
});

test("the queue's windows widen with the shorter of two waits", () => {
  const offer = (seconds: number, rating: number, side: number): LiveOffer => ({
    kind: "queue",
    hosts: false,
    contender: contender(rating, side),
    madeAt: NOW - seconds * 1000,
    seenAt: NOW,
  });
  const meets = (seconds: number, rating: number, side: number) =>
    Boolean(findPartner(offer(600, 1000, 10), [offer(seconds, rating, side)], context));
  expect([meets(0, 1200, 11), meets(9, 1201, 10), meets(10, 1400, 10), meets(10, 1401, 10)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect([meets(9, 1000, 12), meets(10, 1000, 12)]).toEqual([false, true]);
});

function settle(match: Match, at = context) {
  return must(
    apply(
      player,
      { rule: settleMatchRule, command: { matchId: 7, match, ending: must(match.ending), nickname: "Kit" } },
      at,
    ),
  );
}

test("a battle with dealt hands is filed as one, so that the profile takes it for no deck", () => {
  const { events } = settle({ ...playOut(lopsided("invitation")), dealt: true });
  expect(events).toContainEqual(expect.objectContaining({ rival: { kind: "person", nickname: "Kit", dealt: true } }));
});

test("a win from the queue pays what was promised, rates, trains and feeds missions", () => {
  const counting = configWith((edited) => {
    edited.battle.pay.win = 1;
    edited.missions.push({ ...at(edited.missions, 0), id: "flips", counts: "cardsFlipped" });
  });
  const { state, events } = settle(playOut(lopsided("queue")), { ...context, config: counting });
  expect(state).toMatchObject({ balance: 1030, record: { wins: 1 } });
  expect(Object.values(state.growth.experience)).toEqual(Array(5).fill(config.growth.battleExperience.win));
  expect(state.daily[0]?.used).toMatchObject({ battle: 1, "did:battlesWon": 1, "did:cardsFlipped": 4 });
  expect(events).toContainEqual(expect.objectContaining({ rival: { kind: "person", nickname: "Kit", rating: 900 } }));
  expect(events).toContainEqual(expect.objectContaining({ type: "rating.changed" }));
});

test.each(["invitation", "rematch"] as const)("a win by %s is filed and earns nothing at all", (kind) => {
  const { state, events } = settle(playOut(lopsided(kind)));
  expect({ ...state, version: 0, routine: null }).toEqual({
    ...player,
    modes: AFTER_ANY_COMMAND,
    version: 0,
    routine: null,
  });
  expect(events.map(({ type }) => type)).toEqual(["battle.ended", "live.settled"]);
});
