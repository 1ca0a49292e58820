import { createContext } from "react";
import type { Frame } from "./frames.ts";

/** The battle on the screen, for the rules sheet and the result, which each mode places for itself. */
export const ShownFrame = createContext<Frame | undefined>(undefined);
