import type { Score } from "@/lib/client/audio/score.ts";
import { JINGLES } from "@/lib/client/audio/scores/battle.ts";
import { BLOCKED, GAINS, NEW_BOARD, STRIKE, WOUND } from "@/lib/client/audio/scores/relic-run.ts";
import type { Beat, Happening } from "@/lib/game/modes/relic-run/events.ts";
import { type ActiveFight, replayOf } from "@/lib/game/modes/relic-run/fight.ts";
import { type Frame, framesOf, lastFrameOf } from "../../battle/frames.ts";
import { soundOf } from "../../battle/sounds.ts";

/** At 1x: the wait before each beat that is no part of a card's move. */
const PAUSES_MS = { deal: 1100, turn: 450, relic: 250, won: 500 };

/** A beat as the screen shows it. */
export interface FightScene {
  beat: Beat;
  bout: ActiveFight;
  frame: Frame;
  delayMs: number;
  sounds: Score[];
}

function soundsOf(what: Happening, frame: Frame): Score[] {
  switch (what.kind) {
    case "card":
      return [soundOf(frame)];
    case "flip":
      return [soundOf(frame), what.victim === 1 ? STRIKE : what.damage > 0 ? WOUND : BLOCKED];
    case "relic":
      return [GAINS[what.effect]];
    case "deal":
      return [NEW_BOARD];
    case "won":
      return [JINGLES.win];
    case "turn":
      return [];
  }
}

export function restingFrame(bout: ActiveFight): Frame {
  return lastFrameOf(replayOf(bout));
}

/** `from` is the fight before the beats, with Focus already on its card. `redealt` is the one after a new deal. */
export function scenesOf(from: ActiveFight, beats: Beat[], redealt: ActiveFight | undefined): FightScene[] {
  const replay = replayOf(from);
  const played = beats.flatMap(({ what }) => (what.kind === "card" ? what : []));
  const ahead = framesOf({ ...replay, moves: [...replay.moves, ...played] }).slice(framesOf(replay).length);
  let [bout, frame] = [from, restingFrame(from)];
  return beats.map((beat) => {
    const { what } = beat;
    const isMove = what.kind === "card" || what.kind === "flip";
    if (isMove) frame = ahead.shift() ?? frame;
    if (what.kind === "deal" && redealt) [bout, frame] = [redealt, restingFrame(redealt)];
    return { beat, bout, frame, delayMs: isMove ? frame.delayMs : PAUSES_MS[what.kind], sounds: soundsOf(what, frame) };
  });
}
