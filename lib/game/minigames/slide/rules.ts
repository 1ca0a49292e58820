import type { Scored, Simulation } from "../simulation.ts";
import type { SlideSettings } from "./config.ts";

export type SlideWorld = Scored;

export const slide: Simulation<SlideSettings, SlideWorld> = {
  begin: () => ({ score: 0 }),
  seconds: () => 1,
  press: () => false,
};
