import { expect, test } from "vitest";
import { BotPlayer } from "../../../lib/bots/bot-player.ts";
import { playOut } from "../../../lib/bots/playing.ts";
import { isOver, legalMoves, type Move, pliesOf, positionAfter } from "../../../lib/game/engine/position.ts";
import { range } from "../../../lib/game/kernel/lists.ts";
import { isRefusal } from "../../../lib/game/kernel/refusal.ts";
import { eventsOf } from "../../../lib/game/kernel/select-events.ts";
import { DAY_MS } from "../../../lib/game/kernel/time.ts";
import type { Command } from "../../../lib/game/play/commands.ts";
import {
  challengeOf,
  challengeOpening,
  challengeReply,
  compareWithSender,
  type EndedBattle,
  type ScoreChallenge,
  wouldRehearse,
} from "../../../lib/game/systems/challenge/challenge.ts";
import { readChallenge, writeChallenge } from "../../../lib/game/systems/challenge/link.ts";
import { tidyCode, withChecksum, writeCode } from "../../../lib/game/systems/review/link.ts";
import { type Played, upTo } from "../../../lib/game/systems/review/replay.ts";
import { msUntilNextDay } from "../../../lib/game/systems/wallet/daily.ts";
import { configWith, must, NOW } from "../../support/game.ts";
import { randomBattle, randomChallenge } from "../../support/reviewing.ts";

const config = configWith();
const clock = { config, now: NOW, player: { account: {} } };

async function finished(command: Command, seed: string): Promise<EndedBattle> {
  const bot = new BotPlayer(config, seed);
  await bot.send(command);
  await playOut(bot, "random");
  return { ...must(eventsOf(bot.events, "battle.ended")[0]), at: NOW };
}

function playThrough(challenge: ScoreChallenge, choose: (sofar: Played) => Move): Played {
  let played = challengeOpening(challenge);
  while (!isOver(positionAfter(played))) {
    const move = positionAfter(played).turn === 0 ? choose(played) : challengeReply(challenge, played.moves);
    played = upTo(played, played.moves.length, move);
  }
  return played;
}

/** It sees only the sender's own moves. */
function repeating({ replay }: ScoreChallenge): (sofar: Played) => Move {
  const own = pliesOf(replay).filter(({ mover }) => mover === 0);
  return (sofar) => must(own[pliesOf(sofar).filter(({ mover }) => mover === 0).length]).move;
}

const lastLegal = (sofar: Played) => must(legalMoves(positionAfter(sofar)).at(-1));
const sent = (challenge: ScoreChallenge) => must(readChallenge(writeChallenge(challenge)));

function faultOf(code: string) {
  const read = readChallenge(code);
  return isRefusal(read) && read.code;
}

test.each<Command>([
  { type: "battle.start" },
  { type: "practice.start", level: 2, format: "standard" },
  { type: "practice.start", level: 3, from: upTo(randomBattle("set up", { rules: true }).replay, 3) },
  { type: "lessons.start", lessonId: "abilities" },
  { type: "raid.attack", bossId: "poseidon" },
])("the sender's moves get the sender's replies, after $type", async (command) => {
  for (const seed of range(4)) {
    const battle = await finished(command, `sender ${seed}`);
    const challenge = sent(must(challengeOf(battle, clock)));
    expect(challenge.opponent).toEqual(battle.replay.opponent);
    expect(challengeOpening(challenge).moves.length).toBeGreaterThanOrEqual(battle.replay.presetMoves ?? 0);
    const again = playThrough(challenge, repeating(challenge));
    expect(again.moves).toEqual(battle.replay.moves);
    expect(compareWithSender(challenge, again)).toBe("same");
  }
});

test("a link has the opponent that was played, whatever staff have since made of its level", async () => {
  const battle = await finished({ type: "practice.start", level: 2 }, "levels");
  const changed = configWith(({ ai }) => ai.levels.reverse());
  const later = { ...clock, config: changed };
  expect(challengeOf(battle, later)).toEqual(challengeOf(battle, clock));
  const { opponent: _unrecorded, ...older } = battle.replay;
  expect(challengeOf({ ...battle, replay: older }, later)?.opponent).toMatchObject(must(changed.ai.levels[1]));
});

test("other moves get the same replies each time, also in the link that is sent on", () => {
  for (const seed of range(10)) {
    const challenge = randomChallenge(`onward ${seed}`, { rules: seed % 2 === 0 });
    const own = playThrough(challenge, lastLegal);
    expect(playThrough(sent(challenge), lastLegal)).toEqual(own);
    const onward = { ...challenge, replay: own };
    expect(playThrough(onward, repeating(onward))).toEqual(own);
  }
});

test("a link that was sent keeps its code and its replies", () => {
  const challenge = randomChallenge("pinned");
  expect(writeChallenge(challenge)).toMatchInlineSnapshot(
    `"c20z420110100t452952102i252786100w2136a59020133677800f222159401554169a6024211813302q2717739031461a3a902313163383627041312283041452157de"`,
  );
  const { moves } = playThrough(challenge, lastLegal);
  expect(moves.map(({ hand, cell }) => `${hand}${cell}`).join(" ")).toMatchInlineSnapshot(
    `"48 00 37 16 25 32 14 43 01"`,
  );
});

test("a battle that was given up can be finished, which beats it", () => {
  const challenge = sent(randomChallenge("given up", { plies: 4 }));
  expect(compareWithSender(challenge, playThrough(challenge, lastLegal))).toBe("better");
});

test("a battle against a person makes no link, and a draft's makes one once no scored try at it can run", async () => {
  const battle = await finished({ type: "battle.start" }, "withheld");
  expect(challengeOf({ ...battle, rival: { kind: "person" } }, clock)).toBeUndefined();
  expect(challengeOf({ ...battle, rival: { kind: "deck", level: 1 } }, clock)).toBeDefined();
  const drafted = { ...battle, mode: "dailyDraft" };
  const lastTryEnds = NOW + msUntilNextDay(clock) + DAY_MS;
  for (const now of [NOW, lastTryEnds - 1]) expect(challengeOf(drafted, { ...clock, now })).toBeUndefined();
  expect(challengeOf(drafted, { ...clock, now: lastTryEnds })).toBeDefined();
  expect(challengeOf(drafted, { ...clock, player: {} }), "a guest's").toBeDefined();
});

test("only a running battle with a stake and the same cards closes a link, even if they have grown", async () => {
  const bot = new BotPlayer(config, "rehearsing");
  await bot.send({ type: "battle.start" });
  const running = must(bot.state.battle);
  const other = randomChallenge("other");
  const weaker = running.hands[0].map((card) => ({ ...card, stats: [1, 1, 1, 1] as typeof card.stats })).reverse();
  const alike: ScoreChallenge = { ...other, replay: { ...other.replay, hands: [weaker, running.hands[1]] } };
  expect([wouldRehearse(alike, running), wouldRehearse(other, running)]).toEqual([true, false]);
  expect(wouldRehearse(alike, { ...running, mode: "practice" })).toBe(false);
  await playOut(bot, "random");
  expect(wouldRehearse(alike, bot.state.battle)).toBe(false);
});

test("a whole code survives a chat, and any other is refused with its cause", () => {
  const code = writeChallenge(randomChallenge("chat", { rules: true, highest: 999 }));
  const wrapped = `${code.slice(0, 70)}\r\n ${code.slice(70, 99)}\u200b${code.slice(99)}`;
  for (const mangled of [code.toUpperCase(), `${code}).`, `${code}。`, `${code}?fbclid=IwAR1`, wrapped])
    expect(tidyCode(mangled)).toBe(code);
  expect(faultOf(code)).toBe(false);
  for (const length of range(code.length)) expect(faultOf(code.slice(0, length))).toBe("damaged");
  expect(faultOf(writeCode(randomBattle("a review")))).toBe("damaged");
  expect(faultOf(code.repeat(3))).toBe("tooLong");
  const withHead = (head: string) => faultOf(withChecksum(head + code.slice(head.length, -6)));
  expect(withHead("d")).toBe("tooNew");
  for (const head of ["c3", "c0zz", "c000a", "c00006", "c000009"]) expect(withHead(head), head).toBe("impossible");
});
