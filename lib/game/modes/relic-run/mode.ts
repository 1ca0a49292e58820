import type { Mode } from "../../play/mode.ts";
import { daily } from "../../publishing/gain.ts";
import { relicRunCarry } from "./carry.ts";
import { relicRunChecks } from "./checks.ts";
import { relicRunSlice } from "./state.ts";

export const relicRunMode: Mode = {
  slices: [relicRunSlice],
  checks: relicRunChecks,
  gains: ({ relicRun }) => [daily("relicRun", ["relicRun", "snsPerDay"], relicRun.snsPerDay)],
  carry: relicRunCarry,
};
