import type { ReactNode } from "react";

interface GaugeProps {
  label: string;
  value: number;
  max: number;
  color?: string;
}

export function Gauge({ label, value, max, color = "var(--color-ink)" }: GaugeProps): ReactNode {
  const filled = Math.min(value, max);
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={filled}
      aria-valuemin={0}
      aria-valuemax={max}
      className="h-2.5 border border-ink/30 bg-card"
    >
      <div
        className="h-full transition-[width] duration-500"
        style={{ width: `${max > 0 ? (filled / max) * 100 : 100}%`, background: color }}
      />
    </div>
  );
}
