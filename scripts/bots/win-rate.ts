import { opponentMove } from "../../lib/game/engine/opponent.ts";
import {
  isOver,
  type Move,
  openingPosition,
  outcomeFor,
  type Position,
  playLegal,
} from "../../lib/game/engine/position.ts";
import { stanceMoves } from "../../lib/game/engine/stances.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import type { Stream } from "../../lib/game/kernel/random.ts";
import type { FloorRules } from "../../lib/game/modes/tower/config.ts";
import { missedGoal } from "../../lib/game/modes/tower/twists.ts";
import type { EncounterSetup } from "../../lib/game/systems/battle/encounter.ts";

export interface Trial {
  setup: EncounterSetup;
  /** A tower floor's. */
  rules?: FloorRules;
}

/** The share of battles that AUTO's balanced stance wins, goals included. The sides take turns to start. */
export function winRate({ setup, rules }: Trial, battles: number, dice: Stream): number {
  const choose = (position: Position): Move =>
    position.turn === 0 ? dice.pick(stanceMoves(position, "balanced")) : opponentMove(position, setup.opponent, dice);
  const wins = range(battles).filter((index) => {
    let position = openingPosition(setup.hands, setup.first ?? (index % 2 === 0 ? 0 : 1));
    while (!isOver(position)) position = playLegal(position, choose(position)).after;
    return outcomeFor(position, 0) === "win" && !(rules && missedGoal(rules, position));
  });
  return wins.length / battles;
}
