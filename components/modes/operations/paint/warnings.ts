import { CHARGE_SPEED, PATTERNS, SLAM_RADIUS } from "@/lib/game/modes/operations/field/attacks.ts";
import { PIXEL, type Point } from "@/lib/game/modes/operations/field/geometry.ts";
import type { Attack } from "@/lib/game/modes/operations/field/setup.ts";
import { angleOf, type Brush, offset } from "./brush.ts";
import { DANGER, faded } from "./colours.ts";

export interface Threat {
  at: Point;
  /** From the enemy to its target. */
  aim: Point;
  radius: number;
  /** Runs from 0 to 1, and then the attack lands. */
  progress: number;
}

const CHARGE_LENGTH = (CHARGE_SPEED * PATTERNS.charge.strikeTicks) / PIXEL;

function rays(brush: Brush, { at, aim, radius, progress }: Threat, turns: number[], length: number): void {
  for (const turn of turns) {
    const angle = angleOf(aim) + turn * 2 * Math.PI;
    const ray = [offset(at, angle, radius), offset(at, angle, radius + length * (0.4 + 0.6 * progress))];
    brush.path(ray, faded(DANGER, 0.25 + 0.55 * progress), 2);
  }
}

/** Each shows where its attack will be, and fills as it comes nearer. */
export const WARNINGS: Record<Attack, (brush: Brush, threat: Threat) => void> = {
  aim: (brush, threat) => rays(brush, threat, [0], 170),
  fan: (brush, threat) =>
    rays(
      brush,
      threat,
      [-6, -3, 0, 3, 6].map((bearing) => bearing / 64),
      110,
    ),
  circle: (brush, threat) =>
    rays(
      brush,
      threat,
      Array.from({ length: 16 }, (_, index) => index / 16),
      44,
    ),
  spiral(brush, { at, radius, progress }): void {
    for (const start of [0, Math.PI])
      brush.ring(at, radius + 26, DANGER, 4, start + progress * 5, start + progress * 7.5);
  },
  summon(brush, { at, radius, progress }): void {
    for (const lag of [0, 22]) brush.ring(at, radius + 60 * (1 - progress) + lag, faded(DANGER, progress), 2);
  },
  charge(brush, { at, aim, radius, progress }): void {
    for (const share of [1, progress])
      brush.path([at, offset(at, angleOf(aim), CHARGE_LENGTH * share)], faded(DANGER, 0.17), radius * 2);
  },
  slam(brush, { at, aim, progress }): void {
    const [target, radius] = [{ x: at.x + aim.x, y: at.y + aim.y }, SLAM_RADIUS / PIXEL];
    brush.disc(target, radius * progress, faded(DANGER, 0.25));
    brush.ring(target, radius, DANGER, 2);
  },
};

export function paintArrival(brush: Brush, { at, radius, progress }: Omit<Threat, "aim">): void {
  brush.ring(at, radius * (2 - progress), faded(DANGER, 0.3 + 0.6 * progress), 2);
  brush.box(at, { x: 3, y: 3 }, DANGER);
}
