import type { ReactNode } from "react";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { clamp, range } from "@/lib/game/kernel/lists.ts";

const COLOURS = ["#78716c", "#b45309", "#475569", "#047857", "#7c3aed"];

/** A shield with a chevron for each tier reached, so that a tier never rests on colour alone. */
export function TierBadge({
  config,
  rating,
  className,
}: {
  config: Config;
  rating: number;
  className: string;
}): ReactNode {
  const reached = config.ranked.tiers.filter(({ fromRating }) => fromRating <= rating).length;
  const chevrons = clamp(reached, 1, COLOURS.length);
  return (
    <svg aria-hidden viewBox="0 0 24 28" className={`shrink-0 ${className}`}>
      <path d="M1 1h22v18l-11 8-11-8z" fill={COLOURS[chevrons - 1]} stroke="var(--color-ink)" />
      {range(chevrons).map((index) => (
        <path
          key={index}
          d={`M6 ${11 - chevrons * 1.7 + index * 3.4}l6 4 6-4`}
          fill="none"
          stroke="var(--color-canvas)"
          strokeWidth={1.6}
        />
      ))}
    </svg>
  );
}
