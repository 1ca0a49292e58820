// "Beat my score": a finished battle that someone else plays again. It lives in a link, and touches no player's state.
import { opponentMove } from "../../engine/opponent.ts";
import { finalScore, type Move, pliesOf, positionAfter, scoreOf } from "../../engine/position.ts";
import type { Style } from "../../engine/style.ts";
import { createRandom } from "../../kernel/random.ts";
import { styleOfLevel } from "../battle/levels.ts";
import { type Battle, type BattleReplay, isExercise, LEVEL_COUNT, type Outcome, type Rival } from "../battle/state.ts";
import { writeBody } from "../review/link.ts";
import { type Finished, isPlayedOut, type Played, upTo, wouldAssist } from "../review/replay.ts";
import { type Sharer, spoilsDraft } from "../review/spoilers.ts";

/** The sender's battle. It has the AI's settings themselves, which staff may give to another level later. */
export interface ScoreChallenge extends Finished {
  opponent: Required<Style>;
  /** Only names the opponent. */
  level: number | undefined;
  /** How many of the moves came with the position. */
  presetMoves: number;
}

export interface EndedBattle {
  mode: string;
  rival: Rival;
  outcome: Outcome;
  replay: BattleReplay;
  /** When it ended. */
  at: number;
}

/** Nothing for a battle against a person, for one that left the player no move, and for a draft that others have yet to play. */
export function challengeOf(battle: EndedBattle, sharer: Sharer): ScoreChallenge | undefined {
  const { rival, outcome, replay } = battle;
  if (rival.kind === "person" || spoilsDraft(battle, sharer)) return undefined;
  const { presetMoves = 0 } = replay;
  if (isPlayedOut(replay) && pliesOf(replay).findLastIndex(({ mover }) => mover === 0) < presetMoves) return undefined;
  // Only a lesson's teacher has no level, and it plays perfectly.
  const level = rival.level ?? LEVEL_COUNT;
  const { stance, mistakePercent, exactFrom = 0 } = replay.opponent ?? styleOfLevel(sharer.config, level);
  const opponent = { stance, mistakePercent, exactFrom };
  return { replay: upTo(replay, replay.moves.length), outcome, opponent, level: rival.level, presetMoves };
}

/** The battle as the sender first had to move in it. */
export function challengeOpening({ replay, presetMoves }: ScoreChallenge): Played {
  const firstOwn = pliesOf(replay).findIndex(({ mover }, ply) => mover === 0 && ply >= presetMoves);
  return upTo(replay, firstOwn < 0 ? replay.moves.length : firstOwn);
}

export function beginsWith(moves: readonly Move[], start: readonly Move[]): boolean {
  return start.every(({ hand, cell }, ply) => moves[ply]?.hand === hand && moves[ply].cell === cell);
}

/**
 * The AI's move after `moves`. A host rolls fresh, secret dice for each command and keeps none, so along the sender's
 * moves the AI repeats the replies that they got. Anywhere else its dice are seeded by the deal and the moves so far.
 */
export function challengeReply({ replay, opponent }: ScoreChallenge, moves: readonly Move[]): Move {
  const recorded = replay.moves[moves.length];
  if (recorded && beginsWith(replay.moves, moves)) return recorded;
  const played = upTo(replay, 0, ...moves);
  const dice = createRandom(writeBody({ replay: played, outcome: "forfeit" }))("challenge");
  return opponentMove(positionAfter(played), opponent, dice);
}

/** Such as 7–3. Nothing if the battle was given up. */
export function scoreLine(replay: Played): string | undefined {
  const end = positionAfter(replay);
  return isPlayedOut(replay) ? `${scoreOf(end, 0)}–${scoreOf(end, 1)}` : undefined;
}

/** How a full board compares with the sender's. A won tie-break is worth more than a lost one. */
export function compareWithSender({ replay }: ScoreChallenge, own: Played): "better" | "same" | "worse" {
  const lead = isPlayedOut(replay) ? finalScore(positionAfter(own), 0) - finalScore(positionAfter(replay), 0) : 1;
  return lead > 0 ? "better" : lead < 0 ? "worse" : "same";
}

function castOf({ hands }: Played): string {
  return String(hands.map((hand) => String(hand.map(({ cardId }) => cardId).sort())).sort());
}

/** Whether it would rehearse a running battle with a stake. The cards may have grown since the last try at that one. */
export function wouldRehearse({ replay }: ScoreChallenge, current: Battle | null): boolean {
  if (!current || current.result || isExercise(current.mode)) return false;
  return castOf(replay) === castOf(current) || wouldAssist(replay, current);
}
