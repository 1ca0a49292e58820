import { describe, expect, test } from "vitest";
import { describeDuoPar, describePar } from "../../../components/review/describe-par.ts";
import { BotPlayer } from "../../../lib/bots/bot-player.ts";
import { readBackup, writeBackup } from "../../../lib/client/backup/format.ts";
import { orderToDrill } from "../../../lib/client/coach/blunder.ts";
import { bestMove } from "../../../lib/game/engine/opponent.ts";
import { legalMoves, type Move, positionAfter } from "../../../lib/game/engine/position.ts";
import { stanceMoves } from "../../../lib/game/engine/stances.ts";
import type { PlayerState } from "../../../lib/game/kernel/definition.ts";
import { at, range } from "../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../lib/game/kernel/random.ts";
import { eventsOf } from "../../../lib/game/kernel/select-events.ts";
import { DAY_MS } from "../../../lib/game/kernel/time.ts";
import { drillCode } from "../../../lib/game/modes/coach/drills.ts";
import { coachSlice, dueDrills } from "../../../lib/game/modes/coach/state.ts";
import { loadCommand } from "../../../lib/game/play/apply.ts";
import { applyWithSearch } from "../../../lib/game/play/apply-with-search.ts";
import { findFormat } from "../../../lib/game/systems/formats/offer.ts";
import { valuePosition } from "../../../lib/game/systems/review/analysis.ts";
import { assessBattle, type Scores } from "../../../lib/game/systems/review/assessment.ts";
import { type OwnReplay, ownChoices } from "../../../lib/game/systems/review/authorship.ts";
import { type Played, positionsOf, upTo } from "../../../lib/game/systems/review/replay.ts";
import { translate } from "../../../lib/i18n/translate.ts";
import { carried, clock, config, fresh, playing, send } from "../../support/carry-over.ts";
import { sampleDrill } from "../../support/drills.ts";
import { configWith, must } from "../../support/game.ts";

const hand = (...sides: number[]) =>
  sides.map((side) => ({
    cardId: 1,
    rarity: "bronze" as const,
    stats: [side, side, side, side] as [number, number, number, number],
  }));
/** The player moves second. Only their 9 can flip anything, and it stays in hand. */
const keptBack: Played = {
  hands: [hand(1, 1, 1, 1, 9), hand(1, 1, 1, 1, 1)],
  first: 1,
  moves: range(9).map((cell) => ({ hand: Math.floor(cell / 2), cell })),
};

describe("par", () => {
  function story(scores: Scores, more: Partial<OwnReplay["replay"]> = {}): string {
    const replay = { ...upTo(keptBack, scores.length - 1), ...more };
    const { par, course } = describePar(replay, assessBattle({ mode: "live", replay }, scores), (message, params) =>
      translate(message, "en", params),
    );
    return `${par} ${course}`;
  }
  const level = (score: number) => range(10).map(() => score);

  test("the solver's scores name the move that let a win go", () => {
    const scores = positionsOf(keptBack).map((position) => must(valuePosition(position)).score);
    expect(assessBattle({ mode: "live", replay: keptBack }, scores)).toMatchObject({
      reached: 5,
      ownSlip: { index: 7, grade: "blunder", after: 5 },
      accuracy: { judged: 4 },
    });
  });

  test.each<[Scores, string]>([
    [level(6), "Par (perfect play by both): a win, 6–4. You matched it: every move was a best one."],
    [level(3), "Par (perfect play by both): a loss, 3–7. You matched it: every move was a best one."],
    [level(4.5), "Par (perfect play by both): a 5–5 tie-break loss. You matched it: every move was a best one."],
    [level(5.5).fill(4.5, 6), "Par (perfect play by both): a 5–5 tie-break win. You slipped at move 6."],
    // The move that changed the result comes before the one that cost more points.
    [[9, 9, 6, 6, 5, 5, 5, 5, 5, 5], "Par (perfect play by both): a win, 9–1. You slipped at move 4."],
    [level(4).fill(7, 3), "Par (perfect play by both): a loss, 4–6. You did better: your rival slipped at move 3."],
    [[5, 8, 7, 7, 7, 7, 7, 7, 7, 7], "Par (perfect play by both): a draw, 5–5. You did better, but slipped at move 2."],
    [[5, 7, 5, 5, 5, 5, 5, 5, 5, 5], "Par (perfect play by both): a draw, 5–5. You slipped at move 2."],
    [[5, 7], "Par (perfect play by both): a draw, 5–5. The battle ended early, before any slip of yours."],
    [[5, 8, 7, 7], "Par (perfect play by both): a draw, 5–5. You slipped at move 2."],
    [[null, null, ...level(4).slice(2)], "Par is too deep to work out. No slip among the moves that could be judged."],
    [[null, ...level(6).fill(4, 4).slice(1)], "Par is too deep to work out. You slipped at move 4."],
  ])("%j reads: %s", (scores, words) => expect(story(scores)).toBe(words));

  test("two people on one phone hear of the slip of the one who fell short", () => {
    const assessment = assessBattle({ mode: "practice", replay: keptBack }, [5, 8, 7, 7, 7, 7, 7, 7, 7, 7]);
    expect(describeDuoPar(assessment, (message, params) => translate(message, "en", params))).toMatchObject({
      par: "Par: With best play it is a draw, 5–5.",
      course: "Red slipped at move 1.",
    });
    expect(assessment.accuracy.judged).toBe(0);
  });

  test("AUTO's slip is named as AUTO's, and par counts from a position that was set up", () => {
    const scores = [8, 8, 6, 6, 4, 4, 4, 4, 3, 3];
    expect(story(scores, { autoMoves: [3] })).toBe("Par (perfect play by both): a win, 8–2. AUTO slipped at move 4.");
    expect(story(scores, { presetMoves: 5 })).toBe("Par (perfect play by both): a loss, 4–6. You slipped at move 8.");
    const { ownSlip, accuracy } = assessBattle({ mode: "ranked", replay: { ...keptBack, autoMoves: [3] } }, scores);
    expect([ownSlip?.index, accuracy]).toEqual([1, { judged: 3, best: 1 }]);
  });
});

describe("the player's own moves", () => {
  async function ended(start: Parameters<BotPlayer["send"]>[0], choose: (replay: Played) => Move & { auto?: boolean }) {
    const table = new BotPlayer(config, "own moves");
    await table.send(start);
    for (let { battle } = table.state; battle && !battle.result; { battle } = table.state)
      await table.send({ type: "battle.move", battleId: battle.id, ply: battle.moves.length, ...choose(battle) });
    return at(eventsOf(table.events, "battle.ended"), 0);
  }
  const byStance = (replay: Played) => at(stanceMoves(positionAfter(replay), "defensive"), 0);
  const byHand = (replay: Played) => must(legalMoves(positionAfter(replay)).at(-1));

  test("are not AUTO's, whether it said so or, as it once did, only followed its stance", async () => {
    const start = { type: "practice.start", level: 1, first: 0 } as const;
    expect(ownChoices(await ended(start, byHand))).toEqual([0, 2, 4, 6]);
    expect(ownChoices(await ended(start, (replay) => ({ ...byHand(replay), auto: replay.moves.length > 3 })))).toEqual([
      0, 2,
    ]);
    const likeAuto = await ended(start, byStance);
    expect(ownChoices(likeAuto)).toEqual([0, 2, 4, 6]);
    expect(ownChoices({ ...likeAuto, replay: { ...likeAuto.replay, autoMoves: undefined } })).toEqual([]);
  });

  test("are not those that came with a link, nor any of an older practice battle, which may have", async () => {
    const battle = await ended({ type: "practice.start", level: 1, from: upTo(keptBack, 5) }, byHand);
    expect(ownChoices(battle)).toEqual([5, 7]);
    expect(ownChoices({ mode: "practice", replay: upTo(battle.replay, 9) })).toEqual([]);
  });
});

describe("drills", () => {
  const [drill, other, third] = [sampleDrill("one"), sampleDrill("two"), sampleDrill("three")];
  const collect = (...codes: string[]) => ({ type: "coach.collect", codes });
  const answer = (move: Move | undefined, { code } = drill) => ({ type: "coach.answer", code, ...move });
  const onDay = (day: number) => ({ config, now: clock.now + day * DAY_MS });
  const codesOf = (state: PlayerState) => coachSlice.read(state).drills.map(({ code }) => code);
  const holding = (...codes: string[]) => playing(fresh("pupil"), collect(...codes));

  test("come back after each interval until solved, start again after a wrong answer, and pay nothing", async () => {
    const begun = await holding(drill.code);
    let state = begun;
    const [best, alsoBest, wrong] = [drill.best[0], drill.best[1], drill.wrong[0]];
    const days = [
      [0, best, 1],
      [1, wrong, 1],
      [2, alsoBest, 1],
      [3, best, 3],
      [6, alsoBest, 7],
      [13, best, null],
    ] as const;
    for (const [day, move, wait] of days) {
      if (day > 0) expect(await send(state, answer(move), onDay(day - 1))).toMatchObject({ code: "drill_not_due" });
      const applied = must(await send(state, answer(move), onDay(day)));
      expect(applied.events).toEqual([{ type: "coach.answered", right: move !== wrong, days: wait }]);
      state = applied.state;
    }
    expect(codesOf(await playing(state, collect(drill.code)))).toEqual([]);
    // The patrol walks on with the clock, whatever the command.
    const rest = ({ version, routine, modes: { drills, ...modes }, ...fields }: PlayerState) => ({ ...fields, modes });
    expect(rest(state)).toEqual(rest(begun));
  });

  test("every best move counts and no other, with each search handed to the host, also under a tie-break", async () => {
    const early = sampleDrill("early", 2, must(findFormat(config, "standard")));
    const state = await holding(early.code);
    for (const move of [...early.best, ...early.wrong.slice(0, 4)]) {
      const asked: unknown[] = [];
      const context = { ...clock, random: createRandom("drill") };
      const applied = await applyWithSearch(
        state,
        must(await loadCommand(answer(move, early))),
        context,
        async (...question) => {
          asked.push(question[1]);
          return bestMove(...question);
        },
      );
      expect([must(applied).events, asked]).toMatchObject([[{ right: early.best.includes(move) }], [true, true]]);
    }
    const loaded = must(await loadCommand(answer(early.best[0], early)));
    const unsearched = await applyWithSearch(
      state,
      loaded,
      { ...clock, random: createRandom("drill") },
      async () => undefined,
    );
    expect(unsearched).toMatchObject({ code: "drill_unjudged" });
  });

  test("are bounded, and one position is one drill, by whichever moves it came", async () => {
    const [a, b, c] = range(3).map((index) => at(keptBack.moves, index)) as [Move, Move, Move];
    const transposed = [
      [a, b, c],
      [c, b, a],
    ].map((moves) => drillCode({ ...keptBack, moves }, 3));
    expect(codesOf(await holding(...transposed, drill.code, drill.code))).toEqual([transposed[0], drill.code]);
    const few = { ...clock, config: configWith(({ coach }) => Object.assign(coach, { maxDrills: 2 })) };
    const { state } = must(await send(await holding(drill.code), collect(other.code, third.code), few));
    expect(codesOf(state)).toEqual([drill.code, other.code]);
  });

  test("come from a result itself, once, for a move of the player's own that changed it", async () => {
    const orderFor = (player: PlayerState, after: number, autoMoves: number[] = [], own = config) => {
      const replay = { ...keptBack, autoMoves };
      const assessment = assessBattle(
        { mode: "ranked", replay },
        range(10)
          .map(() => 7)
          .fill(after, 4),
      );
      return orderToDrill({ player, config: own, now: clock.now }, replay, assessment);
    };
    const order = must(orderFor(fresh("pupil"), 5));
    const state = await playing(fresh("pupil"), order);
    expect(codesOf(state)).toEqual([drillCode(keptBack, 3)]);
    const coachWith = (changes: object) => configWith(({ coach }) => Object.assign(coach, changes));
    expect([
      orderFor(state, 5),
      orderFor(fresh("pupil"), 6),
      orderFor(fresh("pupil"), 5, [3]),
      orderFor(fresh("pupil"), 5, [], coachWith({ open: false })),
      orderFor(await holding(drill.code), 5, [], coachWith({ maxDrills: 1 })),
    ]).toEqual(range(5).map(() => undefined));
  });

  test("are refused when the code, the move or the moment is wrong", async () => {
    const state = await holding(drill.code);
    const closed = { ...clock, config: configWith(({ coach }) => Object.assign(coach, { open: false })) };
    const drafting = { ...state, modes: { ...state.modes, dailyDraft: { scoredUntil: clock.now + 1 } } };
    const sameCards = await playing(state, { type: "battle.start" });
    Object.assign(must(sameCards.battle), { hands: drill.setup.hands });
    const refusals = await Promise.all([
      ...["", drill.code.slice(1), drillCode(keptBack, 2), drillCode(keptBack, 9)].map((code) =>
        send(state, collect(code)),
      ),
      send(state, answer(other.best[0], other)),
      send(state, answer(drill.setup.moves[0])),
      send(state, answer(drill.best[0]), closed),
      send(drafting, answer(drill.best[0])),
      send(sameCards, answer(drill.best[0])),
    ]);
    expect(refusals.map((refusal) => "code" in refusal && refusal.code)).toEqual([
      ...range(4).map(() => "invalid_request"),
      ...["drill_not_due", "illegal_move", "feature_off", "draft_unaided", "battle_running"],
    ]);
  });

  test("are not put off by a clock that was once far ahead", async () => {
    const { state } = must(await send(await holding(drill.code), answer(drill.best[0]), onDay(400)));
    expect(dueDrills(coachSlice.read(state), clock)).toHaveLength(1);
  });

  test("survive a backup, and join the account's at sign-up with their schedules", async () => {
    const guest = await playing(await holding(drill.code, other.code), answer(drill.best[0]));
    const book = coachSlice.read(guest);
    expect(coachSlice.read(readBackup(writeBackup({ state: guest, savedAt: clock.now }).join("\n")).state)).toEqual(
      book,
    );
    const { state, done } = await carried({ modes: guest.modes }, await holding(third.code, other.code));
    expect(codesOf(state)).toEqual([third.code, other.code, drill.code]);
    expect(coachSlice.read(state).drills.at(-1)).toEqual(book.drills[0]);
    expect(done).toMatchObject({ brought: { drills: 1 } });
  });
});
