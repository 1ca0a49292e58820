import type { ReactNode } from "react";

/** Marks the card or square that a tip speaks of. It never takes a tap. */
export function Pointer(): ReactNode {
  return (
    <span
      aria-hidden
      data-testid="pointer"
      className="pointer-events-none absolute inset-0 z-10 outline-4 -outline-offset-1 outline-warning"
    >
      <svg aria-hidden viewBox="0 0 12 12" className="absolute right-0.5 bottom-0 w-[28%] max-w-8 animate-bob">
        <path d="M6 1l5 5H8v5H4V6H1z" className="fill-warning stroke-ink" />
      </svg>
    </span>
  );
}
