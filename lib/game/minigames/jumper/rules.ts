import type { Scored, Simulation } from "../simulation.ts";
import type { JumperSettings } from "./config.ts";

export type JumperWorld = Scored;

export const jumper: Simulation<JumperSettings, JumperWorld> = {
  begin: () => ({ score: 0 }),
  seconds: () => 1,
  press: () => false,
};
