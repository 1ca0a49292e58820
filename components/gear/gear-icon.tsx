import type { ReactNode } from "react";
import type { PrintedRarity } from "@/lib/game/engine/card.ts";
import type { Gear } from "@/lib/game/systems/gear/config.ts";
import { RARITY_COLORS } from "../cards/looks.ts";

/** Paths on a 12x12 grid: the body, then its jewel or cuff. */
const SHAPES: Record<Gear["slot"], [string, string]> = {
  necklace: ["M1 1h1v3h1v1h1v1h4V5h1V4h1V1h1v4h-1v1H9v1H3V6H2V5H1z", "M5 7h2v1h1v2H7v1H5v-1H4V8h1z"],
  ring: ["M4 4h4v1h1v1h1v3H9v1H8v1H4v-1H3V9H2V6h1V5h1zM5 5v1H4v3h1v1h2V9h1V6H7V5z", "M5 0h2v1h1v2H7v1H5V3H4V1h1z"],
  boots: ["M3 3h4v4h2v1h2v3H6v-1H5v1H2V7h1z", "M2 1h6v2H2zM5 5h2v1H5z"],
};

/** Gear borrows the cards' colours and fanfares. */
export function rarityOfBonus(bonus: number): PrintedRarity {
  return bonus >= 3 ? "gold" : bonus === 2 ? "silver" : "bronze";
}

function gradeColor(bonus: number): string {
  return RARITY_COLORS[rarityOfBonus(bonus)];
}

export function BonusTag({ bonus }: { bonus: number }): ReactNode {
  return (
    <b className="rounded-sm px-1.5 text-xs text-ink" style={{ background: gradeColor(bonus) }}>
      +{bonus}
    </b>
  );
}

/** Without a bonus it is the outline of an empty slot. */
export function GearIcon({ slot, bonus }: { slot: Gear["slot"]; bonus?: number }): ReactNode {
  const [body, jewel] = SHAPES[slot];
  return (
    <svg
      aria-hidden
      viewBox="-2 -2 16 16"
      shapeRendering="crispEdges"
      className={bonus ? "size-12 shrink-0 bg-ink" : "size-12 shrink-0 bg-card"}
    >
      <path d={body} fillRule="evenodd" fill={bonus ? gradeColor(bonus) : "var(--color-ash)"} />
      <path d={jewel} fill={bonus ? ["#fdfcfc", "#30d158", "#ff5c8a"][bonus - 1] : "var(--color-ash)"} />
    </svg>
  );
}
