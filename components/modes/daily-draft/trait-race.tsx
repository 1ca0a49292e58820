import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { DECK_SIZE } from "@/lib/game/engine/card.ts";
import type { DraftTerms, OfferedCard } from "@/lib/game/modes/daily-draft/state.ts";
import { factionNames } from "@/lib/i18n/cards/messages.ts";
import { draftMessages as m } from "@/lib/i18n/daily-draft/messages.ts";
import { FactionEmblem } from "../../cards/faction-emblem.tsx";
import { FACTION_COLORS, tint } from "../../cards/looks.ts";
import { describeTrait } from "../../formats/describe.ts";
import { classes } from "../../ui/classes.ts";

/** How near these picks are to each of the day's traits. */
export function TraitRace({ terms, picks }: { terms: DraftTerms; picks: OfferedCard[] }): ReactNode {
  const t = useTranslate();
  const needed = terms.format.traitFrom;
  return (
    <ul
      aria-label={t(m.traits)}
      className="shrink-0 divide-y border-y text-[11px] leading-tight empty:hidden [@media(height>40rem)]:text-xs"
    >
      {terms.traits.map((trait) => {
        const { element } = trait;
        const held = Math.min(picks.filter((card) => card.element === element).length, needed);
        const isLost = held + DECK_SIZE - picks.length < needed;
        return (
          <li
            key={element}
            className={classes(
              "flex items-center gap-1.5 px-1 py-0.5 [@media(height>40rem)]:py-1.5",
              isLost && "text-mute line-through",
            )}
            style={held === needed ? { background: tint(FACTION_COLORS[element], 25) } : undefined}
          >
            <FactionEmblem faction={element} className={classes("size-4", isLost && "grayscale")} />
            <span className="min-w-0 flex-1">
              <b>{t(factionNames[element])}</b> {describeTrait(trait, t)}
            </span>
            <span
              role="img"
              aria-label={isLost ? t(m.outOfReach) : `${held}/${needed}`}
              className="text-[13px] tracking-widest"
            >
              {"●".repeat(held).padEnd(needed, "○")}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
