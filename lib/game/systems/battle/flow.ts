import type { SearchHost } from "../../engine/opponent.ts";
import { opponentMove } from "../../engine/opponent.ts";
import { isOver, outcomeFor, type Ply, type Position, playLegal, positionAfter } from "../../engine/position.ts";
import type { Draft } from "../../kernel/command.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { rewardFighters } from "./experience.ts";
import { replyStream, seedReplies } from "./replies.ts";
import { type Battle, isExercise, keptReplay, type Outcome, type Rated } from "./state.ts";

declare module "../../kernel/command.ts" {
  interface Context extends SearchHost {}
}

/** Pays for a battle that has just ended, and moves its mode on. `capped` says that a daily limit cut the pay. */
export type Settler = (
  draft: Draft,
  battle: Battle,
  outcome: Outcome,
) => { capped: boolean; rated?: Rated } | undefined;

const NO_PAY = { win: 0, draw: 0, loss: 0 };

/**
 * Unless it says who starts, a coin does. `moves` are legal ones that have been played already, and a
 * battle that they leave no move for the player in ends at once, without its mode's settler.
 */
export type BattleSetup = Pick<Battle, "mode" | "hands" | "opponent" | "rival"> &
  Partial<Pick<Battle, "first" | "moves" | "presetMoves" | "pay" | "ruleset">>;

export function recordMove(draft: Draft, battle: Battle, { mover, move, flips, after }: Ply): Position {
  battle.moves.push(move);
  const flipped = flips.map((flip) => flip.cell);
  draft.events.push({ type: "battle.moved", mode: battle.mode, mover, ...move, flipped });
  return after;
}

export function finishBattle(draft: Draft, battle: Battle, outcome: Outcome, settler?: Settler): void {
  const { id, mode, rival } = battle;
  const before = draft.state.balance;
  const { capped = false, rated } = settler?.(draft, battle, outcome) ?? {};
  battle.result = { outcome, paid: draft.state.balance - before, capped, ...(rated && { rated }) };
  // A drafted card is not the player's own hero.
  if (!isExercise(mode) && mode !== "dailyDraft") rewardFighters(draft, battle, outcome);
  draft.events.push({ type: "battle.ended", battleId: id, mode, rival, ...battle.result, replay: keptReplay(battle) });
}

/** Lets the AI move until the player is due or the board is full. */
export function advance(draft: Draft, battle: Battle, from: Position, settler?: Settler): void {
  const stream = replyStream(draft, battle);
  let position = from;
  while (!isOver(position) && position.turn === 1) {
    position = recordMove(draft, battle, playLegal(position, opponentMove(position, battle.opponent, stream, draft)));
  }
  if (isOver(position)) finishBattle(draft, battle, outcomeFor(position, 0), settler);
}

/** A player has one battle at a time, whatever its mode. The rule that calls this `thinks`. */
export function beginBattle(draft: Draft, setup: BattleSetup, repliesSeed?: string): Refusal | undefined {
  if (!draft.config.features.battlesOpen) return refuse("feature_off");
  const last = draft.state.battle;
  if (last && !last.result) return refuse("battle_running");
  const id = (last?.id ?? 0) + 1;
  const first = setup.first ?? draft.random("coin").pick([0, 1] as const);
  const battle: Battle = { id, rules: 1, moves: [], pay: NO_PAY, ...setup, first, result: null };
  draft.state.battle = battle;
  seedReplies(draft, repliesSeed);
  draft.events.push({ type: "battle.started", battleId: id });
  advance(draft, battle, positionAfter(battle));
}
