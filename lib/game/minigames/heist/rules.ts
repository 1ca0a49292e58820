import type { Scored, Simulation } from "../simulation.ts";
import type { HeistSettings } from "./config.ts";

export type HeistWorld = Scored;

export const heist: Simulation<HeistSettings, HeistWorld> = {
  begin: () => ({ score: 0 }),
  seconds: () => 1,
  press: () => false,
};
