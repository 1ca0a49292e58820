import type { ReactNode } from "react";
import type { Element } from "@/lib/game/engine/card.ts";
import { classes } from "../ui/classes.ts";
import { FACTION_COLORS } from "./looks.ts";

/** Decorative, so the faction's name belongs beside it. Sharpest at a multiple of 16 px. */
export function FactionEmblem({ faction, className }: { faction: Element; className: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 1 1" fill={FACTION_COLORS[faction]} className={classes("shrink-0", className)}>
      <use href={`/marks.svg#${faction}`} />
    </svg>
  );
}
