import * as z from "zod/mini";
import { fastRandom } from "../../kernel/fast-random.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { count, integer } from "../../kernel/schema.ts";
import { MINIGAME_TICKS_PER_SECOND, type Scored, type Simulation } from "./simulation.ts";

/** A run ends with its last allowed input, so an honest log always fits a request. */
export const MAX_INPUTS = 1000;
/** More than two thumbs can make. */
const MAX_INPUTS_PER_SECOND = 20;

export const logFields = {
  /** How long the run lasted. A player may stop early and keep the score so far. */
  ticks: count,
  /** `[tick, input]`, in order. */
  inputs: z.array(z.tuple([count, integer(0, 255)])).check(z.maxLength(MAX_INPUTS)),
};
export type Log = z.infer<z.ZodMiniObject<typeof logFields>>;

export interface Deal<Settings> {
  seed: number;
  settings: Settings;
}

/** A run in progress. The browser, the bots and the judge all drive this, so what it logs is what the judge accepts. */
export class Playthrough<Settings, World extends Scored> implements Log {
  readonly world: World;
  readonly lastTick: number;
  readonly inputs: Log["inputs"] = [];
  ticks = 0;

  constructor(
    private readonly simulation: Simulation<Settings, World>,
    { seed, settings }: Deal<Settings>,
  ) {
    this.world = simulation.begin(fastRandom(seed), settings);
    this.lastTick = simulation.seconds(settings) * MINIGAME_TICKS_PER_SECOND;
  }

  isOver(): boolean {
    return this.ticks >= this.lastTick || this.inputs.length >= MAX_INPUTS || !!this.simulation.isOver?.(this.world);
  }

  /** Whether the input counted. */
  press(input: number): boolean {
    const [earlierTick = -Infinity] = this.inputs.at(-MAX_INPUTS_PER_SECOND) ?? [];
    if (this.isOver() || this.ticks - earlierTick < MINIGAME_TICKS_PER_SECOND) return false;
    if (!this.simulation.press(this.world, input, this.ticks)) return false;
    this.inputs.push([this.ticks, input]);
    return true;
  }

  /** Lets time pass, but never beyond the run's end. */
  wait(ticks: number): void {
    for (let left = ticks; left > 0 && !this.isOver(); left--) {
      this.ticks += 1;
      this.simulation.advance?.(this.world, this.ticks);
    }
  }

  log(): Log {
    return { ticks: this.ticks, inputs: [...this.inputs] };
  }
}

export function replay<Settings, World extends Scored>(
  simulation: Simulation<Settings, World>,
  deal: Deal<Settings>,
  { ticks, inputs }: Log,
): Playthrough<Settings, World> | Refusal {
  const play = new Playthrough(simulation, deal);
  if (ticks > play.lastTick) return refuse("minigame_log_too_long");
  const reaches = (tick: number): boolean => {
    play.wait(tick - play.ticks);
    return play.ticks === tick;
  };
  const isPossible = inputs.every(([tick, input]) => reaches(tick) && play.press(input)) && reaches(ticks);
  return isPossible ? play : refuse("minigame_log_impossible");
}
