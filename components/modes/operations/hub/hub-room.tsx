import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import type { Pad } from "@/lib/client/operations/pad.ts";
import { startTickLoop } from "@/lib/client/tick-loop.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { fastRandom } from "@/lib/game/kernel/fast-random.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { BUTTONS, bearingOf } from "@/lib/game/modes/operations/field/controls.ts";
import { along, type Point, TICKS_PER_SECOND, TILE, within } from "@/lib/game/modes/operations/field/geometry.ts";
import { buildTerrain, slideAlongWalls } from "@/lib/game/modes/operations/field/terrain.ts";
import { operationsHubMessages as m, stationNames } from "@/lib/i18n/operations/messages.ts";
import { ArenaCanvas } from "../arena-canvas.tsx";
import { Prompt } from "../hud/actions.tsx";
import "../hud/hud.css";
import { Brush, between, inPixels } from "../paint/brush.ts";
import { ACCENT, faded, INK, REGION_INKS, WARNING } from "../paint/colours.ts";
import { facesLeft, HERO_SIZE } from "../paint/field-painter.ts";
import { paintCrate, paintTerrain } from "../paint/ground.ts";
import { Sprites } from "../paint/sprites.ts";
import { useSecondThumb } from "../use-second-thumb.ts";

export type HubPlace = "gate" | "shop" | "crafting" | "bag";

const HALL = buildTerrain([{ cell: { x: 0, y: 0 }, links: [], kind: "exit" }], false, fastRandom(0));
const WALKING_SPEED = 220;
const REACH = 2.2 * TILE;

function inHall(across: number, down: number): Point {
  const { centre } = at(HALL.rooms, 0);
  return { x: centre.x + across * TILE, y: centre.y + down * TILE };
}

/** A keeper is the card that minds the place. */
const SPOTS: { place: HubPlace; at: Point; keeper?: number }[] = [
  { place: "gate", at: inHall(9, 0) },
  { place: "shop", at: inHall(0, -4), keeper: 76 },
  { place: "crafting", at: inHall(5, -4), keeper: 75 },
  { place: "bag", at: inHall(0, 4) },
];

function paintSpot(brush: Brush, sprites: Sprites, spot: (typeof SPOTS)[number], t: Translate): void {
  const middle = inPixels(spot.at);
  if (spot.place === "gate") {
    brush.box({ x: middle.x - 24, y: middle.y }, { x: 40, y: 48 }, faded(WARNING, 0.2));
    brush.block({ x: middle.x + 16, y: middle.y }, { x: 7, y: 52 }, WARNING);
    for (const back of [110, 80, 50, 20]) brush.chevron({ x: middle.x - back, y: middle.y }, 0, WARNING);
  } else if (spot.keeper) sprites.draw(brush, spot.keeper, middle, 64);
  else paintCrate(brush, middle, false);
  const label = spot.place === "gate" ? { x: middle.x - 56, y: middle.y + 76 } : { x: middle.x, y: middle.y + 46 };
  brush.text(t(stationNames[spot.place]), label, 15, INK);
}

interface HubRoomProps {
  config: Config;
  heroCardId: number;
  pad: Pad;
  isPaused: boolean;
  onVisit(place: HubPlace): void;
}

/** Nothing here is at stake, so the walk is the browser's alone. */
export function HubRoom({ config, heroCardId, pad, isPaused, onVisit }: HubRoomProps): ReactNode {
  const t = useTranslate();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [near, setNear] = useState<HubPlace>();
  const [walker] = useState(() => ({ at: inHall(3, 0), before: inHall(3, 0), facing: 0 }));
  const [sprites] = useState(() => new Sprites(config));
  const secondThumb = useSecondThumb();
  const spots = SPOTS.filter(({ place }) => place !== "bag" || config.features.inventory);

  const walk = useEffectEvent((): void => {
    const held = pad.take();
    walker.before = { ...walker.at };
    if (isPaused) return;
    const bearing = bearingOf(held);
    walker.facing = bearing ?? walker.facing;
    if (bearing !== undefined) slideAlongWalls(HALL, undefined, walker.at, along(bearing, WALKING_SPEED));
    const place = spots.find((spot) => within(spot.at, walker.at, REACH))?.place;
    setNear(place);
    if (place && held & BUTTONS.interact) onVisit(place);
  });
  const paint = useEffectEvent((brush: Brush, share: number): void => {
    const hero = inPixels(between(walker.before, walker.at, share));
    brush.beginFrame(hero);
    paintTerrain(brush, HALL, REGION_INKS.amber);
    for (const spot of spots) paintSpot(brush, sprites, spot, t);
    brush.ring(hero, 17, ACCENT, 3);
    sprites.draw(brush, heroCardId, hero, HERO_SIZE, { facesLeft: facesLeft(walker.facing) });
  });

  useEffect(() => {
    if (!canvas.current) return;
    const brush = new Brush(canvas.current);
    return startTickLoop(TICKS_PER_SECOND, (due, share) => {
      for (let left = due; left > 0; left--) walk();
      paint(brush, share);
    });
  }, []);

  return (
    <div className="relative h-[min(52dvh,34rem)] min-h-72 overflow-hidden border border-ink" {...secondThumb}>
      <ArenaCanvas ref={canvas} label={t(m.hall)} pad={pad} />
      {near && <Prompt text={t(stationNames[near])} trigger={() => onVisit(near)} />}
    </div>
  );
}
