import { bestOf } from "../../../lib/game/kernel/lists.ts";
import { configWith } from "../../support/game.ts";
import { begun, type Walk } from "../walking.ts";

function mostTwistedFloor() {
  const [{ id }] = bestOf(configWith().towerFloors, ({ twists }) => twists.length).toReversed();
  return begun(
    { type: "tower.fight", floor: id },
    { tower: { climbed: id - 1, best: id - 1, paid: id - 1, bout: null } },
  );
}

export default {
  battles: {
    tower: mostTwistedFloor,
  },
} satisfies Walk;
