import type { FieldSignal } from "../../game/modes/operations/field/signals.ts";
import type { Rank } from "../../game/modes/operations/field/world.ts";

const WOUND_TICKS = 2;
const KILL_TICKS: Partial<Record<Rank, number>> = { elite: 2, boss: 10 };
const BREATH_TICKS = 20;

/** When the browser holds a tick back, for feel. No game time passes, so the host never knows. */
export class Pacing {
  private frozen = 0;
  private breath = 0;

  /** A heavy blow stops the picture for a moment, which is what makes it land. */
  hear(signal: FieldSignal): void {
    if (signal.type === "hurt") this.frozen = Math.max(this.frozen, WOUND_TICKS);
    if (signal.type === "killed") this.frozen = Math.max(this.frozen, KILL_TICKS[signal.enemy.rank] ?? 0);
  }

  /** After a menu, a fight waits until the thumb is back on the stick, though not for long. */
  catchBreath(): void {
    this.breath = BREATH_TICKS;
  }

  /** Ask once for each tick that is due. */
  holdsBack(isSteered: boolean): boolean {
    if (isSteered) this.breath = 0;
    const holds = this.frozen > 0 || this.breath > 0;
    this.frozen = Math.max(this.frozen - 1, 0);
    this.breath = Math.max(this.breath - 1, 0);
    return holds;
  }
}
