import { type PointerEvent, type ReactNode, type Ref, useState } from "react";
import type { Pad } from "@/lib/client/operations/pad.ts";
import { ORIGIN, type Point } from "@/lib/game/modes/operations/field/geometry.ts";

const DEAD_ZONE = 8;
const STICK_REACH = 44;

interface Stick {
  pointerId: number;
  base: Point;
  pull: Point;
}

interface ArenaCanvasProps {
  ref: Ref<HTMLCanvasElement>;
  label: string;
  pad: Pad;
}

/** Fills its parent. A drag anywhere on it is a thumbstick, whose base follows a thumb that pulls too far. */
export function ArenaCanvas({ ref, label, pad }: ArenaCanvasProps): ReactNode {
  const [stick, setStick] = useState<Stick>();

  function drag({ pointerId, nativeEvent: { offsetX: x, offsetY: y } }: PointerEvent, base: Point): void {
    const length = Math.hypot(x - base.x, y - base.y);
    const share = length > STICK_REACH ? STICK_REACH / length : 1;
    const pull = { x: (x - base.x) * share, y: (y - base.y) * share };
    pad.stick = length < DEAD_ZONE ? ORIGIN : pull;
    setStick({ pointerId, base: { x: x - pull.x, y: y - pull.y }, pull });
  }

  function begin(event: PointerEvent): void {
    // A thumb that misses a button must not take the stick from the one that is steering.
    if (stick && !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag(event, { x: event.nativeEvent.offsetX, y: event.nativeEvent.offsetY });
  }

  function end({ pointerId }: PointerEvent): void {
    if (pointerId !== stick?.pointerId) return;
    pad.stick = ORIGIN;
    setStick(undefined);
  }

  return (
    <>
      <canvas
        ref={ref}
        role="img"
        aria-label={label}
        onPointerDown={begin}
        onPointerMove={(event) => event.pointerId === stick?.pointerId && drag(event, stick.base)}
        onLostPointerCapture={end}
        onContextMenu={(event) => event.preventDefault()}
        className="absolute inset-0 size-full touch-none select-none"
      />
      {stick && (
        <span
          className="pointer-events-none absolute grid size-24 -translate-1/2 place-items-center rounded-full border border-ink/40"
          style={{ left: stick.base.x, top: stick.base.y }}
        >
          <span
            className="size-10 rounded-full bg-ink/30"
            style={{ translate: `${stick.pull.x}px ${stick.pull.y}px` }}
          />
        </span>
      )}
    </>
  );
}
