import { createRandom } from "../../lib/game/kernel/random.ts";
import { isRefusal } from "../../lib/game/kernel/refusal.ts";
import { apply, loadCommand } from "../../lib/game/play/apply.ts";
import { newPlayer } from "../../lib/game/play/new-player.ts";
import { configWith, must, NOW } from "./game.ts";

export const HOUR = 3_600_000;

/** A rich player on a clock that the test moves. A command gives its events, or its refusal's code. */
export function keeper(config = configWith()) {
  const game = {
    config,
    now: NOW,
    state: { ...newPlayer({ config, now: NOW, random: createRandom("keeper") }).state, balance: 100_000 },
    async send(command: object) {
      const random = createRandom(`keeper:${game.state.version}`);
      const applied = apply(game.state, must(await loadCommand(command)), { config, now: game.now, random });
      if (isRefusal(applied)) return applied.code;
      game.state = applied.state;
      return applied.events;
    },
  };
  return game;
}
