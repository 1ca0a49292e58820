import type { ReactNode } from "react";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { ReplayedGame } from "@/lib/game/modes/minigames/games.ts";
import type { Scored, Simulation } from "@/lib/game/modes/minigames/simulation.ts";
import type { SettingsOf } from "@/lib/game/modes/minigames/state.ts";

export interface BoardProps<World> {
  config: Config;
  /** The same object throughout, changed in place. */
  world: World;
  tick: number;
  /** How far the next tick has come, from 0 to 1. */
  between: number;
  /** Whether the input counted. None does in a pause, in the count-in or after the end. */
  press(input: number): boolean;
}

/** All that the frame needs of a replayed game. */
export interface GameParts<Id extends ReplayedGame, World extends Scored> {
  id: Id;
  simulation: Simulation<SettingsOf<Id>, World>;
  /** A `realTime` game is counted in and drawn every frame. One of `turns` is drawn at each input and once a second. */
  pace: "realTime" | "turns";
  /** While this holds, a game of turns is drawn every frame too. */
  isMoving?(world: World): boolean;
  Board(props: BoardProps<World>): ReactNode;
  /** A key to the game's pieces, for the start. */
  Legend?(props: { config: Config }): ReactNode;
}
