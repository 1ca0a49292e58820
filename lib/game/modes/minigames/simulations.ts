import type { ReplayedGame } from "./games.ts";
import { heist } from "./heist/rules.ts";
import { jumper } from "./jumper/rules.ts";
import { rush } from "./rush/rules.ts";
import type { Scored, Simulation } from "./simulation.ts";
import { slide } from "./slide/rules.ts";
import { sorcery } from "./sorcery/rules.ts";
import type { SettingsOf } from "./state.ts";
import { tap } from "./tap/rules.ts";

/** Raise it with any change that makes a log play differently. Runs begun under another are void. */
export const RULES_VERSION = 1;

const SIMULATIONS: { [Game in ReplayedGame]: Simulation<SettingsOf<Game>, Scored> } = {
  rush,
  heist,
  tap,
  sorcery,
  slide,
  jumper,
};

export function simulationOf<Game extends ReplayedGame>(game: Game): Simulation<SettingsOf<Game>, Scored> {
  return SIMULATIONS[game];
}
