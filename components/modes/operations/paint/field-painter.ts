import { attackOf, ENEMY_SHOT_RADIUS } from "@/lib/game/modes/operations/field/attacks.ts";
import { kindOf, radiusOf } from "@/lib/game/modes/operations/field/damage.ts";
import type { Field } from "@/lib/game/modes/operations/field/field.ts";
import { along, PIXEL, type Point, TILE, TURN, within } from "@/lib/game/modes/operations/field/geometry.ts";
import { goalOf, waypointTo } from "@/lib/game/modes/operations/field/route.ts";
import { BLADE_RADIUS, bladesOf } from "@/lib/game/modes/operations/field/weapons.ts";
import type { Enemy, Shot } from "@/lib/game/modes/operations/field/world.ts";
import type { Catalogue } from "@/lib/game/systems/cards/catalogue.ts";
import { angleOf, Brush, between, inPixels, offset } from "./brush.ts";
import { ACCENT, ASH, CREAM, DANGER, faded, INK, WARNING } from "./colours.ts";
import { Effects, type FieldCaption } from "./effects.ts";
import { paintFixtures, paintTerrain } from "./ground.ts";
import { Sprites } from "./sprites.ts";
import { paintArrival, WARNINGS } from "./warnings.ts";

export const HERO_SIZE = 46;
/** A picture is this many times as wide as the radius that can be hit. */
const PICTURE_TIMES = 3;
const FLASH_TICKS = 2;
const HERO = -1;
const TINTS = {
  hit: faded(CREAM, 0.85),
  windingUp: faded(DANGER, 0.45),
  ghost: faded(ACCENT, 0.8),
  hurt: faded(DANGER, 0.7),
};

export interface FieldLook {
  config: Catalogue;
  heroCardId: number;
  regionInk: string;
  caption: FieldCaption;
}

export function facesLeft(bearing: number): boolean {
  return bearing > TURN / 4 && bearing < (3 * TURN) / 4;
}

/** Draws an operation. It reads the field and never changes it. */
export class FieldPainter {
  private readonly brush: Brush;
  private readonly sprites: Sprites;
  private readonly effects: Effects;
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** Where everyone stood a tick ago, by id, to draw the moments between two ticks. */
  private readonly before = new Map<number, Point>();
  private share = 1;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly field: Field,
    private readonly look: FieldLook,
  ) {
    this.brush = new Brush(canvas);
    this.sprites = new Sprites(look.config);
    this.effects = new Effects(field, look.caption);
  }

  /** Call it before a tick, and after a warp. */
  markPlaces(): void {
    const { hero, enemies } = this.field.world;
    this.before.clear();
    this.before.set(HERO, inPixels(hero));
    for (const enemy of enemies) this.before.set(enemy.id, inPixels(enemy));
  }

  hearSignals(): void {
    for (const signal of this.field.signals) this.effects.hear(signal);
  }

  /** `share` is how far the next tick has come. */
  paint(share: number): void {
    const { brush, field } = this;
    const { world } = field;
    this.share = share;
    const hero = this.placeOf(HERO, world.hero);
    const jolt = this.calm ? { x: 0, y: 0 } : this.effects.shakeAt(this.time);
    brush.beginFrame({ x: hero.x + jolt.x, y: hero.y + jolt.y });
    paintTerrain(brush, field.terrain, this.look.regionInk);
    paintFixtures(brush, field);
    for (const enemy of world.enemies) this.paintWarning(enemy);
    this.paintDrops();
    for (const enemy of world.enemies) if (enemy.phase !== "arriving") this.paintEnemy(enemy, hero);
    this.paintHero(hero);
    this.paintShots();
    this.effects.paint(brush, this.time);
    if (!world.fight) this.paintGuide(hero);
  }

  private get time(): number {
    return this.field.world.tick + this.share;
  }

  private placeOf(id: number, body: Point): Point {
    const now = inPixels(body);
    return between(this.before.get(id) ?? now, now, this.share);
  }

  private bob(phase: number): number {
    return this.calm ? 0 : Math.abs(Math.sin(this.time / 2.6 + phase)) * -3;
  }

  private paintWarning(enemy: Enemy): void {
    const { phase, phaseBegan, phaseEnds } = enemy;
    if (phase !== "arriving" && phase !== "windingUp") return;
    const { setup } = this.field;
    const progress = Math.min((this.time - phaseBegan) / (phaseEnds - phaseBegan + 1), 1);
    const threat = { at: inPixels(enemy), aim: inPixels(enemy.aim), radius: radiusOf(setup, enemy) / PIXEL, progress };
    const attack = attackOf(setup, enemy);
    if (phase === "arriving") paintArrival(this.brush, threat);
    else if (attack) WARNINGS[attack](this.brush, threat);
  }

  private paintDrops(): void {
    const { world, setup } = this.field;
    for (const drop of world.drops) {
      const { x, y } = inPixels(drop);
      const isHighGrade = setup.loot.some(({ itemId, highGrade }) => highGrade && itemId === drop.item.itemId);
      const half = isHighGrade ? 7 : 5;
      this.brush.block({ x, y: y + this.bob(drop.item.key) }, { x: half, y: half }, isHighGrade ? WARNING : ASH);
    }
  }

  private paintEnemy(enemy: Enemy, hero: Point): void {
    const { brush, field } = this;
    const at = this.placeOf(enemy.id, enemy);
    const radius = radiusOf(field.setup, enemy) / PIXEL;
    const size = radius * PICTURE_TIMES;
    if (!brush.sees(at, radius)) return void this.paintOffScreen(at);
    if (enemy.rank === "elite") brush.ring(at, radius + 6, WARNING, 3);
    const isHit = enemy.hitAt >= 0 && field.world.tick - enemy.hitAt < FLASH_TICKS;
    const tint = isHit ? TINTS.hit : enemy.phase === "windingUp" ? TINTS.windingUp : undefined;
    const lift = enemy.phase === "moving" ? this.bob(enemy.id) : 0;
    const { cardId } = kindOf(field.setup, enemy);
    this.sprites.draw(brush, cardId, { x: at.x, y: at.y + lift }, size, { tint, facesLeft: hero.x < at.x });
    if (enemy.health === enemy.maxHealth || enemy.rank === "swarm") return;
    const [top, left] = [at.y - size * 0.62, (radius * enemy.health) / enemy.maxHealth];
    brush.box({ x: at.x, y: top }, { x: radius + 1, y: 1 + radius / 12 }, INK);
    brush.box({ x: at.x - radius + left, y: top }, { x: left, y: radius / 12 }, DANGER);
  }

  private paintOffScreen(at: Point): void {
    const { centre, reach } = this.brush;
    const away = { x: at.x - centre.x, y: at.y - centre.y };
    const share = Math.min((reach.x - 6) / Math.abs(away.x), (reach.y - 6) / Math.abs(away.y));
    this.brush.chevron(between(centre, at, share), angleOf(away), DANGER);
  }

  private paintHero(at: Point): void {
    const { brush, field, sprites } = this;
    const { hero, tick, ending } = field.world;
    const { heroCardId } = this.look;
    const pose = { facesLeft: facesLeft(hero.facing) };
    brush.ring(at, 17, ACCENT, 3);
    for (const lag of tick < hero.dashEnds ? [48, 32, 16] : []) {
      const back = along(hero.facing, -lag);
      brush.context.globalAlpha = 0.65 - lag / 100;
      sprites.draw(brush, heroCardId, { x: at.x + back.x, y: at.y + back.y }, HERO_SIZE, {
        ...pose,
        tint: TINTS.ghost,
      });
    }
    brush.context.globalAlpha = 1;
    const isMoving = !within(inPixels(hero), this.before.get(HERO) ?? at, 1);
    const tint = ending === "died" || tick < hero.safeUntil - 8 ? TINTS.hurt : undefined;
    sprites.draw(brush, heroCardId, { x: at.x, y: at.y + (isMoving ? this.bob(0) : 0) }, HERO_SIZE, { ...pose, tint });
    if (tick < hero.barrierEnds) brush.ring(at, 31, ACCENT, 5);
    if (tick < hero.hasteEnds) brush.ring(at, 24, WARNING, 3, this.time / 2, this.time / 2 + 4);
    for (const blade of bladesOf(field)) {
      const middle = inPixels({ x: blade.x - hero.x, y: blade.y - hero.y });
      const centre = { x: at.x + middle.x, y: at.y + middle.y };
      brush.path(
        [0, Math.PI].map((turn) => offset(centre, this.time + turn, BLADE_RADIUS / PIXEL / 1.4)),
        ACCENT,
        4,
      );
    }
  }

  private paintShots(): void {
    const { brush, share } = this;
    const { heroShots, enemyShots } = this.field.world;
    const placeOf = ({ x, y, velocity }: Shot, lag: number): Point =>
      inPixels({ x: x + velocity.x * (share - lag), y: y + velocity.y * (share - lag) });
    for (const shot of heroShots) brush.path([placeOf(shot, 1.5), placeOf(shot, 0.8)], ACCENT, 3.5);
    for (const shot of enemyShots) {
      brush.disc(placeOf(shot, 1), ENEMY_SHOT_RADIUS / PIXEL + 2, INK);
      brush.disc(placeOf(shot, 1), ENEMY_SHOT_RADIUS / PIXEL, DANGER);
    }
  }

  /** Points along the way to the next thing to do. */
  private paintGuide(hero: Point): void {
    const { field } = this;
    const waypoint = waypointTo(field, goalOf(field));
    if (within(field.world.hero, waypoint, TILE)) return;
    const angle = angleOf({ x: waypoint.x - field.world.hero.x, y: waypoint.y - field.world.hero.y });
    const colour = field.world.extraction.opened ? WARNING : ACCENT;
    for (const gap of [44, 53]) this.brush.chevron(offset(hero, angle, gap - this.bob(0)), angle, colour);
  }
}
