import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Owner } from "@/lib/game/engine/board.ts";
import { edgesHeld, type Position } from "@/lib/game/engine/position.ts";
import { tieBreakMessages as m } from "@/lib/i18n/battle/explanations.ts";
import { classes } from "../ui/classes.ts";
import { isDecidedByTieBreak, lastCardKeeper, tieLeader } from "./tie-break.ts";

/** Under each side's score, what it has toward the tie-break. An arrow points to the side that is ahead in it. */
export function TieBreakRow({ position, names }: { position: Position; names: [string, string] }): ReactNode {
  const t = useTranslate();
  const leader = tieLeader(position);
  if (leader === undefined) return null;

  const claim = (owner: Owner): ReactNode => (
    <span
      className={classes(
        owner === 0 ? "text-accent-deep" : "text-right text-danger-deep",
        owner === leader && "font-bold",
      )}
    >
      <span className="sr-only">{names[owner]}: </span>
      {[
        position.ruleset?.tieBreak === "edges" && `◆ ${t(m.edges, { count: edgesHeld(position, owner) })}`,
        lastCardKeeper(position) === owner && t(m.lastCard),
      ]
        .filter(Boolean)
        .join(", ")}
    </span>
  );
  const arrow = (owner: Owner): ReactNode => (
    <span aria-hidden className={classes(owner !== leader && "invisible")}>
      {owner === 0 ? "<" : ">"}
    </span>
  );
  return (
    <div
      data-testid="tie-break"
      className="grid grid-cols-[1fr_auto_1fr] text-[11px] leading-tight tracking-tight whitespace-nowrap lg:text-xs"
    >
      {claim(0)}
      <span className={classes("px-1", isDecidedByTieBreak(position) ? "bg-warning font-bold" : "text-mute")}>
        {arrow(0)}
        {t(m.name)}
        {arrow(1)}
      </span>
      {claim(1)}
    </div>
  );
}
