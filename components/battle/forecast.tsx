import type { ReactNode } from "react";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import { SIDES, type Stats } from "@/lib/game/engine/card.ts";
import type { Ply } from "@/lib/game/engine/position.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { explanationMessages } from "@/lib/i18n/battle/explanations.ts";
import { battleMessages as m } from "@/lib/i18n/battle/messages.ts";
import { specialRuleNames } from "@/lib/i18n/formats/rule-names.ts";
import { SIDE_PLACES } from "../cards/card-face.tsx";
import { classes } from "../ui/classes.ts";

interface Foreseen {
  won: number;
  countered: boolean;
  rules: string[];
  /** The card's numbers on that square, if they are not those that it has in hand. */
  changed: Stats | undefined;
}

function foresee({ flips, placed, move }: Ply<Fighter>, held: Fighter, t: Translate): Foreseen {
  const won = flips.filter((flip) => flip.kind !== "counter").length;
  const rules = [...new Set(flips.flatMap(({ rule }) => (rule ? t(specialRuleNames[rule]) : [])))];
  const stats = placed[move.cell]?.stats;
  return { won, countered: won < flips.length, rules, changed: stats?.[0] === held.stats[0] ? undefined : stats };
}

export function describeForecast(ply: Ply<Fighter>, held: Fighter, t: Translate): string[] {
  const { won, countered, rules, changed } = foresee(ply, held, t);
  const [top = 0, right = 0, bottom = 0, left = 0] = changed ?? [];
  return [
    ...(won > 0 ? [t(m.wouldFlip, { count: won })] : []),
    ...rules,
    ...(countered ? [t(m.wouldBeCountered)] : []),
    ...(changed ? [t(explanationMessages.wouldHave, { top, right, bottom, left })] : []),
  ];
}

/** What placing the held card on a square would do. A finger cannot hover, so changed numbers show without aiming. */
export function MoveForecast({
  ply,
  held,
  isAimed,
}: {
  ply: Ply<Fighter>;
  held: Fighter;
  isAimed: boolean;
}): ReactNode {
  const t = useTranslate();
  const { won, countered, rules, changed } = foresee(ply, held, t);
  const [own, other] = ply.mover === 0 ? ["bg-accent-deep", "bg-danger-deep"] : ["bg-danger-deep", "bg-accent-deep"];
  return (
    <span className="absolute inset-0 z-10 flex flex-col items-center justify-center gap-0.5 font-bold">
      {won > 0 && <span className={classes("rounded-sm px-2 text-xl text-canvas", own)}>+{won}</span>}
      {rules.map((rule) => (
        <span key={rule} className="rounded-sm bg-warning px-1 text-[11px] leading-tight">
          {rule}
        </span>
      ))}
      {countered && (
        <span className={classes("rounded-sm px-1 text-xs text-canvas", other)}>{t(m.wouldBeCountered)}</span>
      )}
      {changed &&
        !isAimed &&
        SIDES.map((side) => (
          <span
            key={side}
            data-change={Math.sign(changed[side] - held.stats[side])}
            className={classes(
              "absolute px-1 text-sm leading-tight lg:text-xl",
              ply.mover === 0 ? "text-accent-deep" : "text-danger-deep",
              SIDE_PLACES[side],
            )}
          >
            {changed[side]}
          </span>
        ))}
    </span>
  );
}
