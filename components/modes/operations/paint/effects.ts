import { radiusOf } from "@/lib/game/modes/operations/field/damage.ts";
import type { Field } from "@/lib/game/modes/operations/field/field.ts";
import { PIXEL, type Point } from "@/lib/game/modes/operations/field/geometry.ts";
import type { FieldSignal } from "@/lib/game/modes/operations/field/signals.ts";
import { angleOf, type Brush, inPixels, offset } from "./brush.ts";
import { ACCENT, DANGER, faded, INK, SUCCESS, WARNING } from "./colours.ts";

/** In a crowd the oldest make way, which keeps a frame cheap and the numbers readable. */
const MOST_EFFECTS = 48;
const CAPTION_TICKS = 40;
const MOST_CAPTIONS = 3;
/** A dash signals a dodge on every tick that it spends inside a threat. */
const DODGE_TICKS = 8;

interface Effect {
  began: number;
  ticks: number;
  /** `age` runs from 0 to 1. */
  paint(brush: Brush, age: number): void;
}

/** What the field says aloud, in the player's language. */
export type FieldCaption = (signal: FieldSignal) => string | undefined;

/** The marks that signals leave for a moment. They are for the eye only. */
export class Effects {
  private effects: Effect[] = [];
  private captions: { text: string; colour: string; ends: number }[] = [];
  private dodgedAt = 0;
  private jolt = { began: 0, strength: 0 };

  constructor(
    private readonly field: Field,
    private readonly caption: FieldCaption,
  ) {}

  hear(signal: FieldSignal): void {
    const hero = inPixels(this.field.world.hero);
    const overHero = { x: hero.x, y: hero.y - 22 };
    const caption = this.caption(signal);
    if (caption) this.say(caption, signal.type === "pickedUp" ? SUCCESS : INK);
    if (signal.type === "dodged" && this.field.world.tick > this.dodgedAt + DODGE_TICKS) {
      this.dodgedAt = this.field.world.tick;
      this.wave(hero, 56, ACCENT);
    }
    if (signal.type === "hit") this.float(String(signal.damage), inPixels(signal.at), 12, INK, 12);
    if (signal.type === "healed") this.float(`+${signal.amount}`, overHero, 15, SUCCESS, 24);
    if (signal.type === "hurt") {
      this.float(`-${signal.damage}`, overHero, 18, DANGER, 24);
      this.shake(7);
    }
    if (signal.type === "killed") {
      const radius = radiusOf(this.field.setup, signal.enemy) / PIXEL;
      this.burst(inPixels(signal.enemy), radius, INK);
      if (signal.enemy.rank !== "common" && signal.enemy.rank !== "swarm") this.shake(radius / 4);
    }
    if (signal.type === "blast")
      this.wave(inPixels(signal.at), signal.radius / PIXEL, signal.hostile ? DANGER : ACCENT);
    if (signal.type === "swung") this.slash(hero, inPixels(signal.aim), (signal.arc * Math.PI) / 180);
    if (signal.type === "fired") {
      const muzzle = offset(hero, angleOf(signal.aim), 22);
      this.add(2, (brush) => brush.disc(muzzle, 5, WARNING));
    }
    if (signal.type === "cleared" || signal.type === "warped") this.wave(hero, 220, ACCENT);
    if (signal.type === "crateOpened") this.burst(hero, 24, WARNING);
    if (signal.type === "sealed") this.shake(4);
  }

  /** How far the camera is thrown at `time`, in ticks. */
  shakeAt(time: number): Point {
    const strength = this.jolt.strength * Math.max(1 - (time - this.jolt.began) / 8, 0);
    return offset({ x: 0, y: 0 }, time * 9, strength);
  }

  paint(brush: Brush, time: number): void {
    this.effects = this.effects.filter(({ began, ticks }) => time < began + ticks).slice(-MOST_EFFECTS);
    for (const { began, ticks, paint } of this.effects) paint(brush, Math.max(time - began, 0) / ticks);
    this.captions = this.captions.filter(({ ends }) => time < ends);
    for (const [line, { text, colour }] of this.captions.entries())
      brush.text(text, { x: brush.centre.x, y: brush.centre.y + 44 + 19 * line }, 16, colour);
  }

  /** Under the hero, a line each, and never the same words twice. */
  private say(text: string, colour: string): void {
    const others = this.captions.filter((caption) => caption.text !== text);
    this.captions = [...others, { text, colour, ends: this.field.world.tick + CAPTION_TICKS }].slice(-MOST_CAPTIONS);
  }

  private add(ticks: number, paint: Effect["paint"]): void {
    this.effects.push({ began: this.field.world.tick, ticks, paint });
  }

  private shake(strength: number): void {
    this.jolt = { began: this.field.world.tick, strength };
  }

  private float(text: string, { x, y }: Point, size: number, colour: string, ticks: number): void {
    const drift = ((this.effects.length % 5) - 2) * 4;
    this.add(ticks, (brush, age) => brush.text(text, { x: x + drift, y: y - 10 - 22 * Math.sqrt(age) }, size, colour));
  }

  private burst(at: Point, radius: number, colour: string): void {
    this.add(10, (brush, age) => {
      const half = (1 - age) * (2 + radius / 6);
      for (let shard = 0; shard < 7; shard++)
        brush.box(offset(at, shard * 0.9 + at.x, radius * (0.5 + 1.8 * Math.sqrt(age))), { x: half, y: half }, colour);
    });
  }

  private wave(at: Point, radius: number, colour: string): void {
    this.add(9, (brush, age) =>
      brush.ring(at, radius * (0.5 + 0.5 * Math.sqrt(age)), faded(colour, 1 - age), 9 * (1 - age) + 1),
    );
  }

  private slash(at: Point, aim: Point, arc: number): void {
    const [from, reach] = [angleOf(aim) - arc / 2, Math.hypot(aim.x, aim.y)];
    this.add(6, (brush, age) =>
      brush.ring(
        at,
        reach * 0.8,
        faded(ACCENT, 0.7 * (1 - age)),
        reach * 0.4,
        from,
        from + arc * Math.min(0.4 + age * 2, 1),
      ),
    );
  }
}
