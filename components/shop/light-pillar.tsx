import type { ReactNode } from "react";
import type { Rarity } from "@/lib/game/engine/card.ts";

/** Flat bands from the pillar's edge in to its core. */
const LIGHTS: Record<Rarity, string[]> = {
  bronze: ["#646262", "#c9c7c7", "#ffffff"],
  silver: ["#003f85", "#007aff", "#8cc3ff", "#eaf4ff"],
  gold: ["#6b3d00", "#c77700", "#ff9f0a", "#ffd34d", "#fff7d6"],
  platinum: ["#0b4f47", "#14a08c", "#5fe0c8", "#c2fff3", "#ffffff"],
  diamond: ["#35197a", "#6d3fe0", "#a98bff", "#9fe8ff", "#ffffff"],
  legendary: ["#ff3b30", "#ff9f0a", "#ffe14d", "#30d158", "#007aff", "#a855f7", "#ffffff"],
};

const BAND_REM = 2.5;

export function LightPillar({ rarity }: { rarity: Rarity }): ReactNode {
  const bands = LIGHTS[rarity];
  return (
    <div aria-hidden data-light={rarity} className="absolute inset-0 origin-bottom animate-beam">
      {bands.map((color, index) => (
        <span
          key={color}
          className="absolute inset-y-0 left-1/2 -translate-x-1/2"
          style={{ background: color, width: `${(bands.length - index) * BAND_REM}rem` }}
        />
      ))}
    </div>
  );
}
