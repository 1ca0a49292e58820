import type { Mode } from "../../play/mode.ts";
import { daily } from "../../publishing/gain.ts";
import { loadoutCarry } from "./carry.ts";
import { loadoutChecks } from "./checks.ts";
import { loadoutSlice } from "./state.ts";

export const loadoutMode: Mode = {
  slices: [loadoutSlice],
  checks: loadoutChecks,
  gains: ({ loadout }) => [daily("lootSale", ["loadout", "snsPerDay"], loadout.snsPerDay)],
  carry: loadoutCarry,
};
