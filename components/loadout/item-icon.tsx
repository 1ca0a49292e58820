import type { ReactNode } from "react";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { byId, findWare, type Ware } from "@/lib/game/systems/loadout/catalogue.ts";

/** The drawing's width, with 24 for its height; the filled shape; and the lines over it. */
const GLYPHS = {
  rifle: [60, "M2 9h11l3-2h26v6h-9l2 9h-5l-2-9h-5l-2 7h-4l1-7h-5L2 17z", "M42 10h16M54 10V6M21 7V4h10v3"],
  pistol: [36, "M5 4h27v7H16l-3 11H5l3-11H5z", "M16 11v4h5l1-4M9 6v3M12 6v3"],
  shotgun: [60, "M2 12l14-3 3-2h39v4H46v4H32v-3H20L4 19z", "M46 13h10M36 11v4M41 11v4M21 12v4h5v-4"],
  dagger: [36, "M13 8h13l8 4-8 4H13zM2 10h9v4H2z", "M12 5v14M16 12h10"],
  sword: [72, "M17 7h45l8 5-8 5H17zM2 10h13v4H2z", "M16 2v20M21 12h38"],
  spear: [72, "M52 12l6-5 12 5-12 5zM2 11h50v2H2z", "M48 7v10M45 13l-4 7"],
  wand: [72, "M2 11h50v2H2zM57 12l6-6 6 6-6 6z", "M58 3q-6 3-6 9t6 9M14 9v6M19 9v6"],
  bow: [48, "M3 19Q24-11 45 19Q24-3 3 19z", "M3 19h42M24 23V1M21 4l3-3 3 3"],
  head: [24, "M3 15a9 10 0 0 1 18 0v5h-5v-6H8v6H3z", "M12 5v5"],
  body: [24, "M5 3h4q3 5 6 0h4l2 8v10H3V11z", "M12 6v15M6 14h3M15 14h3"],
  hands: [24, "M7 22v-5l-4-6 2-1 3 3V4h11v13l-1 5z", "M12 4v6M15.5 4v6M7 18h11"],
  feet: [24, "M4 3h9v9l8 4v5H4z", "M4 18h17M10 7h3M10 10h3"],
  tip: [24, "M2 9h13V7h7v10h-7v-2H2z", "M18 10v4M6 9v6"],
  sight: [24, "M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0", "M12 2v7M12 15v7M2 12h7M15 12h7"],
  grip: [24, "M6 3h14v4h-3l-3 14H6L9 7H6z", "M10 11h4M9 15h4"],
  chip: [24, "M5 5h14v14H5z", "M9 2v3M15 2v3M9 19v3M15 19v3M2 9h3M2 15h3M19 9h3M19 15h3M10 10h4v4h-4z"],
  medkit: [24, "M2 7h20v14H2z", "M8 7V4h8v3M12 10v8M8 14h8"],
  nut: [24, "M7 3h10l5 9-5 9H7l-5-9z", "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0"],
  cloth: [24, "M3 5q5-3 9 0t9 0v14q-5 3-9 0t-9 0z", "M8 7v8M16 9v8M5 11h14"],
  coil: [24, "M6 5h12v14H6z", "M3 4h18M3 20h18M6 10l12-2M6 14l12-2M6 18l12-2"],
  flask: [24, "M9 3h6v7l6 11H3l6-11z", "M7 3h10M7 15h10"],
  battery: [24, "M6 4h4V2h4v2h4v18H6z", "M13 8l-3 5h4l-3 5"],
  plate: [36, "M6 5h28l-4 14H2z", "M9 8h1M29 8h1M6 16h1M26 16h1M16 15l4-6"],
  lens: [24, "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0", "M7 12a5 5 0 0 1 5-5M17 12a5 5 0 0 1-5 5"],
  crystal: [24, "M12 1l8 7-2 9-6 6-6-6-2-9z", "M4 8l8 3 8-3M12 1v22"],
  burst: [24, "M2 9l6 3-6 3z", "M11 12h11M11 9l9-5M11 15l9 5"],
  lunge: [24, "M12 4l10 8-10 8 3-8z", "M2 12h9M4 7h5M4 17h5"],
  nova: [24, "M12 1l2 7 6-4-4 6 7 2-7 2 4 6-6-4-2 7-2-7-6 4 4-6-7-2 7-2-4-6 6 4z", ""],
  haste: [24, "M3 5l9 7-9 7zM13 5l9 7-9 7z", ""],
  barrier: [24, "M12 2l9 3q0 13-9 17Q3 18 3 5z", "M12 6v12"],
  mend: [24, "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z", ""],
  unknown: [24, "M3 3h18v18H3z", "M9 9q3-4 6 0l-3 4M12 16v1"],
} as const;

const TINTS: Record<Ware["list"], string> = {
  weapons: "#c9ced6",
  armour: "#a9c9a0",
  weaponParts: "#a8cdf0",
  itemModules: "#d2b8ee",
  salvageItems: "#f3cf8e",
  medkit: "#f5b0aa",
};

function glyphOf(ware: Ware): keyof typeof GLYPHS {
  if ("itemIcon" in ware) return ware.itemIcon;
  if (ware.list === "armour") return ware.armourSlot;
  if (ware.list === "weaponParts") return ware.partSlot;
  return ware.list === "medkit" ? "medkit" : "chip";
}

interface ItemIconProps {
  config: Config;
  /** Of an item or a skill. */
  itemId: string;
  className?: string;
}

/** It is decoration: put the item's name beside it. */
export function ItemIcon({ config, itemId, className = "h-8 w-12 shrink-0" }: ItemIconProps): ReactNode {
  const ware = findWare(config, itemId);
  const glyph = ware ? glyphOf(ware) : (byId(config.weaponSkills, itemId)?.skillEffect ?? "unknown");
  const [width, shape, lines] = GLYPHS[glyph];
  return (
    <svg aria-hidden="true" viewBox={`0 0 ${width} 24`} className={className}>
      <g stroke="var(--color-ink)" strokeWidth={1.3} strokeLinejoin="round" strokeLinecap="round">
        <path d={shape} fill={ware ? TINTS[ware.list] : "var(--color-card)"} />
        <path d={lines} fill="none" />
      </g>
    </svg>
  );
}
