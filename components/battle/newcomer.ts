import type { Game } from "@/lib/client/game.ts";
import { knowsBasics } from "@/lib/game/systems/lessons/progress.ts";

/** They have had neither the first battle's tips nor the lessons. */
export function isNewcomer({ player, config }: Game): boolean {
  return !player.routine.taught && !knowsBasics(player, config);
}
