import type { ReactNode } from "react";
import { ABILITY_ICONS } from "../../cards/looks.ts";
import { classes } from "../../ui/classes.ts";

/** Paths on an 8x8 grid. The first four are named after the relics' effects. */
const ICONS = {
  healOnAttack: { color: "fill-danger", path: "M1 1h2v1h2V1h2v1h1v2H7v1H6v1H5v1H3V6H2V5H1V4H0V2h1z" },
  block: { color: "fill-accent", path: ABILITY_ICONS.SHIELD },
  energy: { color: "fill-success-deep", path: "M5 0 1 4.6h2.4L2.8 8 7 3.2H4.5z" },
  gold: { color: "fill-warning", path: "M2 .5h4L7.5 2v4L6 7.5H2L.5 6V2zM3.4 2v4h1.2V2z" },
  shop: { color: "fill-warning-deep", path: "M1 .5h6L8 3H0zM1 3.5h6v4H1zM2 4.5v3h1.6v-3zM4.4 4.5V6H6V4.5z" },
  rest: {
    color: "fill-danger",
    path: "M4 0l1 2 1-.6.6 2.6L5.4 6H2.6L1.4 4 2 2l.8.6zM4 3.4 3.2 5 4 6l.8-1zM.5 6.6h7v1h-7z",
  },
};

export function RunIcon({ name, className }: { name: keyof typeof ICONS; className: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 8 8" className={classes("shrink-0", ICONS[name].color, className)}>
      <path d={ICONS[name].path} fillRule="evenodd" />
    </svg>
  );
}
