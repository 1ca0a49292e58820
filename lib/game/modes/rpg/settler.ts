import type { Settler } from "../../systems/battle/flow.ts";
import { rpgSlice, withDeed } from "./state.ts";

/** Only a win moves a monster. Anything else costs nothing, and the fight can be tried again. */
export const rpgSettler: Settler = (draft, battle, outcome) => {
  const journey = rpgSlice.edit(draft);
  const { fight } = journey;
  if (outcome === "win" && fight?.battleId === battle.id)
    journey.done = withDeed(journey, fight.monster, fight.chapter).done;
  return undefined;
};
