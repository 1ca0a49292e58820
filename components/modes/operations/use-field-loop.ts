import { type RefObject, useEffect, useEffectEvent, useReducer, useRef, useState } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { FIELD_SOUNDS } from "@/lib/client/audio/scores/operations.ts";
import { Pacing } from "@/lib/client/operations/pacing.ts";
import type { Pad } from "@/lib/client/operations/pad.ts";
import type { OperationRun } from "@/lib/client/operations/run.ts";
import { startTickLoop } from "@/lib/client/tick-loop.ts";
import { TICKS_PER_SECOND } from "@/lib/game/modes/operations/field/geometry.ts";
import type { FieldSignal } from "@/lib/game/modes/operations/field/signals.ts";
import { canTick, type FieldAction } from "@/lib/game/modes/operations/field/step.ts";
import { type FieldLook, FieldPainter } from "./paint/field-painter.ts";

/** The canvas follows the display. Ten times a second is enough for the HUD's figures. */
const HUD_EVERY_TICKS = 3;

interface Loop {
  run: OperationRun;
  pad: Pad;
  look: FieldLook;
  isPaused: boolean;
  onSignal(signal: FieldSignal): void;
}

export function useFieldLoop({ run, pad, look, isPaused, onSignal }: Loop): {
  canvas: RefObject<HTMLCanvasElement | null>;
  act(action: FieldAction): void;
} {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<FieldPainter>(null);
  const [pacing] = useState(() => new Pacing());
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  function announce(): void {
    const { signals } = run.field;
    painter.current?.hearSignals();
    for (const signal of signals) {
      pacing.hear(signal);
      onSignal(signal);
    }
    for (const sound of new Set(signals.map(({ type }) => FIELD_SOUNDS[type]))) if (sound) playCue(sound);
  }

  const playTick = useEffectEvent((): boolean => {
    painter.current?.markPlaces();
    if (isPaused || !canTick(run.field)) {
      pad.forgetPresses();
      if (run.field.world.fight) pacing.catchBreath();
      return false;
    }
    if (pacing.holdsBack(pad.peek() !== 0) || !run.play(pad.take())) return false;
    announce();
    return true;
  });
  const makePainter = useEffectEvent((element: HTMLCanvasElement) => new FieldPainter(element, run.field, look));

  useEffect(() => {
    if (!canvas.current) return;
    painter.current = makePainter(canvas.current);
    let [ticks, isMoving] = [0, false];
    return startTickLoop(TICKS_PER_SECOND, (due, share) => {
      for (let left = due; left > 0; left--) {
        isMoving = playTick();
        if (++ticks % HUD_EVERY_TICKS === 0) redraw();
      }
      painter.current?.paint(isMoving ? share : 1);
    });
  }, []);

  function act(action: FieldAction): void {
    if (!run.act(action)) return;
    pad.forgetPresses();
    painter.current?.markPlaces();
    announce();
    redraw();
  }

  return { canvas, act };
}
