import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import {
  SORCERY_ELEMENTS,
  SPELL_MARKS,
  type SpellMark,
  type SpellRecipe,
} from "@/lib/game/modes/minigames/sorcery/recipes.ts";
import { sorceryMessages as m } from "@/lib/i18n/minigames/sorcery.ts";
import { FACTION_COLORS } from "../../../cards/looks.ts";
import { classes } from "../../../ui/classes.ts";
import { BoardTile } from "../board-tile.tsx";

const ELEMENT_LOOKS = {
  fire: { cardId: 11, color: FACTION_COLORS.fire },
  water: { cardId: 1, color: FACTION_COLORS.robot },
  air: { cardId: 27, color: "var(--color-ash)" },
  earth: { cardId: 31, color: FACTION_COLORS.earth },
  thunder: { cardId: 26, color: FACTION_COLORS.human },
  shadow: { cardId: 53, color: FACTION_COLORS.undead },
};

const MARK_LOOKS: Record<SpellMark, [sign: string, classes: string]> = {
  right: ["✓", "bg-success-deep text-canvas"],
  elsewhere: ["↔", "bg-warning text-ink"],
  absent: ["×", "bg-ink text-canvas"],
};

export const elementLookOf = (element: number): { cardId: number; color: string } =>
  ELEMENT_LOOKS[at(SORCERY_ELEMENTS, element)];
export const elementNameOf = (element: number): Localized => m[at(SORCERY_ELEMENTS, element)];

function Sign({ mark, className }: { mark: SpellMark; className?: string }): ReactNode {
  const [sign, look] = MARK_LOOKS[mark];
  return (
    <span
      aria-hidden
      className={classes(
        "grid size-5 shrink-0 place-items-center text-base leading-none font-extrabold",
        look,
        className,
      )}
    >
      {sign}
    </span>
  );
}

export function MarkKey(): ReactNode {
  const t = useTranslate();
  return (
    <ul className="flex flex-wrap justify-center gap-x-2 text-xs">
      {SPELL_MARKS.map((mark) => (
        <li key={mark} className="flex items-center gap-1">
          <Sign mark={mark} />
          {t(m[mark])}
        </li>
      ))}
    </ul>
  );
}

/** Rows line up with each other and with the circle's places, so that a place can be read down its column. */
export const ROW = "flex justify-center gap-3";

export function ElementRow({
  config,
  tried,
  marks,
}: {
  config: Config;
  tried: SpellRecipe;
  marks?: SpellMark[];
}): ReactNode {
  const t = useTranslate();
  return (
    <div className={ROW}>
      {tried.map((element, place) => {
        const mark = marks?.[place];
        const name = t(elementNameOf(element));
        return (
          <span
            key={element}
            role="img"
            aria-label={mark ? t(m.marked, { element: name, mark: t(m[mark]) }) : name}
            className="relative h-11 max-h-full w-11"
          >
            <BoardTile
              config={config}
              {...elementLookOf(element)}
              className={classes("border-2!", mark === "absent" && "opacity-50")}
            />
            {mark && <Sign mark={mark} className="absolute -right-2 bottom-0" />}
          </span>
        );
      })}
    </div>
  );
}
