import type { Mode } from "../core/mode.ts";
import { rankedSlice } from "./state.ts";

export const rankedMode: Mode = { slices: [rankedSlice] };
