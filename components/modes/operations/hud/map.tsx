import type { ReactNode } from "react";
import { at } from "@/lib/game/kernel/lists.ts";
import { FIGHTING_KINDS } from "@/lib/game/modes/operations/field/encounters.ts";
import type { Field } from "@/lib/game/modes/operations/field/field.ts";
import { type Point, TILE } from "@/lib/game/modes/operations/field/geometry.ts";
import type { RoomKind } from "@/lib/game/modes/operations/field/rooms.ts";
import type { Terrain } from "@/lib/game/modes/operations/field/terrain.ts";
import { ACCENT, ASH, CREAM, DANGER, faded, INK, WARNING } from "../paint/colours.ts";

const ROOM_MARKS: Partial<Record<RoomKind, string>> = {
  start: "S",
  exit: "^",
  supply: "+",
  miniboss: "!",
  boss: "B",
};
const ROOM = { x: 15, y: 13 };

/** The rooms' bounds, in tiles. */
export function boundsOf({ rooms }: Terrain): { x: number; y: number; width: number; height: number } {
  const [xs, ys] = [rooms.map(({ centre }) => centre.x / TILE), rooms.map(({ centre }) => centre.y / TILE)];
  const [x, y] = [Math.min(...xs) - ROOM.x, Math.min(...ys) - ROOM.y];
  return { x, y, width: Math.max(...xs) + ROOM.x - x, height: Math.max(...ys) + ROOM.y - y };
}

function inTiles({ x, y }: Point): Point {
  return { x: x / TILE, y: y / TILE };
}

function fillOf({ world }: Field, kind: RoomKind, room: number): string {
  if (kind === "exit") return world.extraction.opened ? WARNING : ASH;
  return FIGHTING_KINDS.includes(kind) && !world.cleared.includes(room) ? faded(DANGER, 0.45) : CREAM;
}

export function FieldMap({ field, warps }: { field: Field; warps: number[] }): ReactNode {
  const { world, terrain } = field;
  const { x, y, width, height } = boundsOf(terrain);
  const hero = inTiles(world.hero);
  const corridors = terrain.rooms.flatMap(({ centre, links }) =>
    links.map((link) =>
      [centre, at(terrain.rooms, link).centre].map((end) => `${end.x / TILE} ${end.y / TILE}`).join("L"),
    ),
  );
  return (
    <svg aria-hidden viewBox={`${x} ${y} ${width} ${height}`} className="size-full">
      <path d={`M${corridors.join("M")}`} stroke={ASH} strokeWidth={2} />
      {terrain.rooms.map(({ centre, kind: built }, room) => {
        const kind = built === "exit" && !field.setup.switches.extraction ? "quiet" : built;
        const box = { x: -ROOM.x / 2, y: -ROOM.y / 2, width: ROOM.x, height: ROOM.y };
        const isWarp = warps.includes(room);
        return (
          <g key={`${centre.x} ${centre.y}`} transform={`translate(${centre.x / TILE} ${centre.y / TILE})`}>
            <rect {...box} fill={CREAM} />
            <rect
              {...box}
              fill={fillOf(field, kind, room)}
              stroke={isWarp ? ACCENT : INK}
              strokeWidth={isWarp ? 2 : 0.8}
            />
            <text y={3.5} textAnchor="middle" fontSize={10} fontWeight={800} fill={INK}>
              {world.cleared.includes(room) ? "" : (ROOM_MARKS[kind] ?? (kind === "fight" ? "×" : ""))}
            </text>
          </g>
        );
      })}
      <circle cx={hero.x} cy={hero.y} r={4.5} fill={ACCENT} stroke={CREAM} strokeWidth={1.5} />
    </svg>
  );
}
