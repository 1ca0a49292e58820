import { begun, type Walk } from "../walking.ts";

export default {
  battles: {
    raid: () =>
      begun(
        { type: "raid.attack", bossId: "poseidon" },
        { raid: { bosses: { poseidon: { wounds: 1190, kills: 0 } }, bout: null } },
      ),
  },
} satisfies Walk;
