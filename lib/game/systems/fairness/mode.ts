import type { Mode } from "../../play/mode.ts";
import { chanceSlice } from "./state.ts";

export const fairnessMode: Mode = { slices: [chanceSlice], carry: {} };
