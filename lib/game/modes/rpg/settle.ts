import type { Settler } from "../../play/settlers.ts";
import { rpgSlice, withDeed } from "./state.ts";

/** Only a win moves a monster. Anything else costs nothing, and the fight can be tried again. */
export const settleRpg: Settler = (draft, battle, outcome) => {
  const journey = rpgSlice.edit(draft);
  const { fight } = journey;
  if (outcome === "win" && fight?.battleId === battle.id)
    journey.done = withDeed(journey, fight.monster, fight.chapter).done;
  return undefined;
};
