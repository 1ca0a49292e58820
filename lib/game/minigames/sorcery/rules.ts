import type { Scored, Simulation } from "../simulation.ts";
import type { SorcerySettings } from "./config.ts";

export type SorceryWorld = Scored;

export const sorcery: Simulation<SorcerySettings, SorceryWorld> = {
  begin: () => ({ score: 0 }),
  seconds: () => 1,
  press: () => false,
};
