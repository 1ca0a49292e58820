import type { Mode } from "../core/mode.ts";
import { minigamesSlice } from "./state.ts";

export const minigamesMode: Mode = { slices: [minigamesSlice] };
