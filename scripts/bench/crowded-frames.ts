// Runs in the browser, bundled by the operations benchmark.
import { REGION_INKS } from "../../components/modes/operations/paint/colours.ts";
import { FieldPainter } from "../../components/modes/operations/paint/field-painter.ts";
import type { Config } from "../../lib/game/kernel/definition.ts";
import { at } from "../../lib/game/kernel/lists.ts";
import { walking } from "../../lib/game/modes/operations/field/controls.ts";
import { openField } from "../../lib/game/modes/operations/field/field.ts";
import type { FieldSetup } from "../../lib/game/modes/operations/field/setup.ts";
import { spawn } from "../../lib/game/modes/operations/field/spawning.ts";
import { act, tick } from "../../lib/game/modes/operations/field/step.ts";

export interface Crowd {
  config: Config;
  setup: FieldSetup;
  enemies: number;
  warmUp: number;
  frames: number;
}

/** Milliseconds for each frame that plays a tick and draws. The dead are replaced, so the crowd stays its size. */
export async function measure({ config, setup, enemies, warmUp, frames }: Crowd): Promise<number[]> {
  const field = openField(setup);
  const { world, terrain } = field;
  const room = terrain.rooms.findIndex(({ kind }) => kind === "exit");
  act(field, ["warp", room]);
  Object.assign(world.hero, at(terrain.rooms, room).centre, { barrierEnds: Number.MAX_SAFE_INTEGER });
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  const painter = new FieldPainter(canvas, field, {
    config,
    heroCardId: 41,
    regionInk: REGION_INKS.violet,
    caption: () => undefined,
  });
  const times: number[] = [];
  for (let frame = 0; frame < warmUp + frames; frame++) {
    await new Promise(requestAnimationFrame);
    while (world.offer) act(field, ["choose", 0]);
    spawn(field, frame % 2 === 0 ? "common" : "swarm", enemies - world.enemies.length);
    const began = performance.now();
    painter.markPlaces();
    tick(field, walking(frame >> 1));
    painter.hearSignals();
    painter.paint(0.5);
    times.push(performance.now() - began);
  }
  return times.slice(warmUp);
}
