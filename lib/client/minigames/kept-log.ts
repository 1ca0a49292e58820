import * as z from "zod/mini";
import { count } from "../../game/kernel/schema.ts";
import type { ReplayedGame } from "../../game/modes/minigames/games.ts";
import { logFields } from "../../game/modes/minigames/playthrough.ts";
import { type MinigameRun, openRunsOf } from "../../game/modes/minigames/state.ts";
import type { Player } from "../host.ts";
import { readOptionalJson, writeOptional } from "../storage.ts";

const keptSchema = z.object({ runId: count, seed: count, finished: z.boolean(), ...logFields });
/** A run that was paused, or that is finished and waits for the host's verdict. */
export type KeptLog = z.infer<typeof keptSchema>;

/** An account's is named as a pending command, so that signing out removes it. */
function keyOf({ account }: Player, game: ReplayedGame): string {
  return account ? `hero_pending_command_${account.id}_${game}` : `hero_minigame_log_${game}`;
}

export function keepLog(player: Player, game: ReplayedGame, kept: KeptLog | undefined): void {
  writeOptional("localStorage", keyOf(player, game), kept ? JSON.stringify(kept) : null);
}

export function readKeptLog(player: Player, game: ReplayedGame): KeptLog | undefined {
  return keptSchema.safeParse(readOptionalJson("localStorage", keyOf(player, game))).data;
}

/** The seed is compared too, because a restored backup counts its ids again. */
export function openRunOf<Game extends ReplayedGame>(
  player: Player,
  game: Game,
  kept: KeptLog | undefined,
): MinigameRun<Game> | undefined {
  return openRunsOf(player, game).find(({ id, seed }) => id === kept?.runId && seed === kept.seed);
}
