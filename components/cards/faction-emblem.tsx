import type { ReactNode } from "react";
import type { Element } from "@/lib/game/engine/card.ts";
import { classes } from "../ui/classes.ts";
import { EMBLEM_SIZE, EMBLEMS } from "./emblems.ts";
import { FACTION_COLORS } from "./looks.ts";

/** One rectangle for each run of matching pixels. */
function pathOf(rows: readonly string[], runs: RegExp): string {
  return rows
    .flatMap((row, y) => [...row.matchAll(runs)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`))
    .join("");
}

/** Decorative, so the faction's name belongs beside it. Sharpest at a multiple of 16 px. */
export function FactionEmblem({ faction, className }: { faction: Element; className: string }): ReactNode {
  const rows = EMBLEMS[faction];
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${EMBLEM_SIZE} ${EMBLEM_SIZE}`}
      shapeRendering="crispEdges"
      className={classes("shrink-0", className)}
    >
      <path d={pathOf(rows, /[#+]+/g)} fill={FACTION_COLORS[faction]} />
      <path d={pathOf(rows, /\++/g)} fill="white" fillOpacity={0.75} />
    </svg>
  );
}
