import type { Mode } from "../core/mode.ts";
import { relicRunChecks } from "./checks.ts";
import { relicRunSlice } from "./state.ts";

/** Nothing here is paid only once, so nothing carries from a guest. */
export const relicRunMode: Mode = {
  slices: [relicRunSlice],
  checks: relicRunChecks,
  repeatableRewards: ({ relicRun: { snsPerDay, snsPerRow, snsForBoss } }) => [
    { capPath: ["relicRun", "snsPerDay"], cap: snsPerDay, amounts: [snsPerRow, snsForBoss] },
  ],
};
