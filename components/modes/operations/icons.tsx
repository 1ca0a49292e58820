import type { ReactNode } from "react";
import { classes } from "../../ui/classes.ts";

/** Strokes on a 16x16 grid. */
const ICONS = {
  health: "M8 14 2.5 8.5a3.3 3.3 0 0 1 5.5-4 3.3 3.3 0 0 1 5.5 4z",
  experience: "M8 2l1.8 4.2L14 8l-4.2 1.8L8 14l-1.8-4.2L2 8l4.2-1.8z",
  level: "M3 8l5-5 5 5M3 13l5-5 5 5",
  kills: "M3 3l10 10M13 3 3 13M2 10l4 4M14 10l-4 4",
  value: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 5l2.5 3L8 11 5.5 8z",
  clock: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 5v3.5h3",
  goal: "M4 14V2h9l-2 3 2 3H4",
  energy: "M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z",
  shot: "M2 4h12v3H7l-1 6H3l1-6H2z",
  swing: "M14 2v3l-6 6-3-3 6-6zM3 8l5 5M2 14l4-4",
  range: "M2 8h12M4 6 2 8l2 2M12 6l2 2-2 2",
  swap: "M2 5h11l-3-3M14 11H3l3 3",
  dash: "M1 5h4M0 8h5M1 11h4M8 3l6 5-6 5z",
  interact: "M8 2v8M4.5 7 8 10.5 11.5 7M3 14h10",
  medkit: "M2 4h12v10H2zM6 4V2h4v2M8 6.5v5M5.5 9h5",
  bag: "M3 6h10v8H3zM5.5 6V3h5v3M3 10h10",
  customise: "M2 14l6-6M8 8a3.5 3.5 0 1 1 6-3l-2 1-2-2 1-2",
  gear: "M8 2l5 2v4c0 3-2 5-5 6-3-1-5-3-5-6V4z",
  keys: "M1.5 4h13v8h-13zM4 7h1M7.5 7h1M11 7h1M5 9.5h6",
  pause: "M5 3v10M11 3v10",
  burst: "M2 8h12M2 8l11-5M2 8l11 5",
  lunge: "M2 14 14 2M8 2h6v6M2 9l3-3M7 14l3-3",
  nova: "M8 1v4M8 11v4M1 8h4M11 8h4M3 3l2.5 2.5M13 13l-2.5-2.5M13 3l-2.5 2.5M3 13l2.5-2.5",
  haste: "M2 3l5 5-5 5M9 3l5 5-5 5",
  barrier: "M8 1.5 13.5 5v6L8 14.5 2.5 11V5z",
  mend: "M8 2v12M2 8h12",
  orbit: "M8 7v2M3 6a5.5 5.5 0 0 1 9-2l-2 .5M13 10a5.5 5.5 0 0 1-9 2l2-.5",
};
export type IconName = keyof typeof ICONS;

export function Icon({ name, className = "size-4" }: { name: IconName; className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 16 16" className={classes("shrink-0 fill-none stroke-current", className)}>
      <path d={ICONS[name]} strokeWidth={1.5} strokeLinejoin="round" strokeLinecap="round" />
    </svg>
  );
}
