import { at } from "../../game/kernel/lists.ts";
import { BUTTONS, SKILL_BUTTONS, walkingAlong } from "../../game/modes/operations/field/controls.ts";
import { ORIGIN, type Point } from "../../game/modes/operations/field/geometry.ts";
import type { Control } from "./keys.ts";

const BITS: Partial<Record<Control, number>> = {
  ...BUTTONS,
  skill1: at(SKILL_BUTTONS, 0),
  skill2: at(SKILL_BUTTONS, 1),
  skill3: at(SKILL_BUTTONS, 2),
};
/** A dash pressed this many ticks too early still happens. */
const DASH_BUFFER_TICKS = 5;

/** Gathers keys and touches between ticks, so that a tap shorter than a tick is not lost. */
export class Pad {
  /** Where a thumb pulls, if one does. */
  stick: Point = ORIGIN;
  private readonly down = new Set<Control>();
  private pressed = 0;
  private dashTicks = 0;

  press(control: Control): void {
    this.down.add(control);
    this.pressed |= BITS[control] ?? 0;
    if (control === "dash") this.dashTicks = DASH_BUFFER_TICKS;
  }

  release(control: Control): void {
    this.down.delete(control);
  }

  releaseAll(): void {
    this.down.clear();
    this.stick = ORIGIN;
  }

  /** What was pressed in a menu must not fire when the game goes on. */
  forgetPresses(): void {
    this.pressed = 0;
    this.dashTicks = 0;
  }

  /** The controls of the next tick. */
  peek(): number {
    const axis = (less: Control, more: Control): number => Number(this.down.has(more)) - Number(this.down.has(less));
    const direction = walkingAlong({ x: axis("left", "right"), y: axis("up", "down") }) || walkingAlong(this.stick);
    return direction | this.pressed | (this.dashTicks > 0 ? BUTTONS.dash : 0);
  }

  /** The same, for a tick that is played: a press counts once. */
  take(): number {
    const held = this.peek();
    this.pressed = 0;
    this.dashTicks--;
    return held;
  }
}
