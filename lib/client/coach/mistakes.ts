import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { COACHED_BATTLES, drillCode, taskOf } from "../../game/modes/coach/drills.ts";
import { ownChoices } from "../../game/systems/review/authorship.ts";
import { gameIdOf } from "../game-change.ts";
import { readHistoryPage } from "../history/queries.ts";
import type { Player } from "../host.ts";
import { assessInWorker } from "../review/assessments.ts";

async function findMistakes(player: Player, signal: AbortSignal): Promise<string[]> {
  const codes = { blunder: [] as string[], slip: [] as string[] };
  for (const battle of (await readHistoryPage(player, COACHED_BATTLES)).items) {
    // Battles that are known already need no worker, and would otherwise make one long task of the page's.
    await new Promise((resume) => setTimeout(resume));
    const slip = ownChoices(battle).length > 0 && (await assessInWorker(battle, signal)).ownSlip;
    if (!slip) continue;
    const code = drillCode(battle.replay, slip.index);
    // Each is read here, in a task of its own, so that the screen and the command find them all known.
    if (taskOf(code)) codes[slip.grade === "blunder" ? "blunder" : "slip"].push(code);
  }
  return [...codes.blunder, ...codes.slip];
}

/** A drill's code for the costliest own move of each recent battle: those that changed a result first, then the newest. */
export function useMistakes(player: Player, enabled: boolean): UseQueryResult<string[]> {
  return useQuery({
    queryKey: ["mistakes", gameIdOf(player)],
    queryFn: ({ signal }) => findMistakes(player, signal),
    enabled,
    gcTime: 0,
  });
}
