import { unlessDamaged } from "../../game/kernel/slice.ts";
import { drillCode, newDrills } from "../../game/modes/coach/drills.ts";
import { coachSlice } from "../../game/modes/coach/state.ts";
import type { Assessment } from "../../game/systems/review/assessment.ts";
import type { Played } from "../../game/systems/review/replay.ts";
import type { Game } from "../game.ts";
import type { Order } from "../host.ts";

/**
 * For a result: makes a drill of the player's move that changed it, since the battle may have left the recent ones by
 * the time the coach is opened. Nothing if it is held already or there is no room, so few results cost a command.
 */
export function orderToDrill({ player, config }: Game, replay: Played, { ownSlip }: Assessment): Order | undefined {
  if (ownSlip?.grade !== "blunder") return undefined;
  const codes = unlessDamaged(() => newDrills(coachSlice.read(player), config, [drillCode(replay, ownSlip.index)]));
  return codes?.length ? { type: "coach.collect", codes } : undefined;
}
