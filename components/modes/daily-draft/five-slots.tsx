import type { ReactNode } from "react";
import { DECK_SIZE } from "@/lib/game/engine/card.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { range } from "@/lib/game/kernel/lists.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { CardFace } from "../../cards/card-face.tsx";
import { classes } from "../../ui/classes.ts";

interface FiveSlotsProps {
  config: Config;
  label: string;
  hand: Fighter[];
  costs?: number[];
  /** The slot whose card is only being tried on. */
  tentative?: number;
}

/** A deck, with its empty slots numbered. */
export function FiveSlots({ config, label, hand, costs, tentative }: FiveSlotsProps): ReactNode {
  return (
    <ol aria-label={label} className="grid w-full shrink-0 grid-cols-5 gap-1.5">
      {range(DECK_SIZE).map((slot) => {
        const fighter = hand[slot];
        return (
          <li
            key={slot}
            className={classes(slot === tentative && "outline-2 outline-offset-1 outline-accent outline-dashed")}
          >
            {fighter ? (
              <CardFace config={config} fighter={fighter} cost={costs?.[slot]} />
            ) : (
              <span className="grid aspect-square place-items-center border border-dashed border-ink/30 bg-soft text-mute">
                {slot + 1}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
