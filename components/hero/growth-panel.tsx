import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Side } from "@/lib/game/engine/card.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import type { Card } from "@/lib/game/systems/cards/config.ts";
import { careSides, growthSides } from "@/lib/game/systems/growth/bonuses.ts";
import { affinityLeftToday } from "@/lib/game/systems/growth/care.ts";
import { progressOf } from "@/lib/game/systems/growth/levels.ts";
import { careWords } from "@/lib/i18n/growth/care.ts";
import { levelMessages, heroMessages as m, sideNames } from "@/lib/i18n/growth/hero.ts";
import { classes } from "../ui/classes.ts";
import { Gauge } from "../ui/gauge.tsx";
import { Marker, Panel } from "../ui/panel.tsx";

interface MilestonesProps {
  marks: number[];
  /** The side that each mark raises, lowest mark first. */
  sides: Side[];
  reached: number;
  wording: Localized;
}

function Milestones({ marks, sides, reached, wording }: MilestonesProps): ReactNode {
  const t = useTranslate();
  const steps = marks.toSorted((a, b) => a - b).map((mark, key) => ({ mark, key, side: at(sides, key) }));
  return (
    <ul className="flex flex-wrap gap-x-4 text-xs">
      {steps.map(({ mark, key, side }) => (
        <li key={key} className={classes(mark <= reached ? "font-bold text-success-deep" : "text-mute")}>
          <Marker>{mark <= reached ? "x" : "\u00a0"}</Marker> {t(wording, { mark, side: t(sideNames[side]) })}
        </li>
      ))}
    </ul>
  );
}

export function GrowthPanel({ game, card }: { game: Game; card: Card }): ReactNode {
  const t = useTranslate();
  const { player, config } = game;
  const { pointLevels, pointAffinities, maxAffinity } = config.growth;
  const { level, gathered, needed } = progressOf(player.growth.experience[card.id] ?? 0, config.growth);
  const affinity = player.growth.affinity[card.id] ?? 0;
  const left = Math.min(affinityLeftToday(player, card.id, game), maxAffinity - affinity);
  return (
    <Panel title={t(m.growthLevel, { level })}>
      <div className="flex flex-col gap-1">
        <p className="flex justify-between text-[13px]">
          {t(careWords.experience)} <b>{needed ? `${gathered}/${needed}` : t(levelMessages.highest)}</b>
        </p>
        <Gauge
          label={t(careWords.experience)}
          value={needed ? gathered : 1}
          max={needed ?? 1}
          color="var(--color-warning)"
        />
        <Milestones
          marks={pointLevels}
          sides={growthSides(card, Infinity, config)}
          reached={level}
          wording={m.pointAtLevel}
        />
      </div>
      <div className="flex flex-col gap-1">
        <p className="flex justify-between text-[13px]">
          {t(careWords.affinity)} <b>{`${affinity}/${maxAffinity}`}</b>
        </p>
        <Gauge label={t(careWords.affinity)} value={affinity} max={maxAffinity} color="var(--color-danger)" />
        <Milestones
          marks={pointAffinities}
          sides={careSides(card, Infinity, config)}
          reached={affinity}
          wording={m.pointAtAffinity}
        />
      </div>
      <p className="text-xs text-mute">
        {affinity < maxAffinity && t(m.affinityLeft, { left })} {t(m.neglect)}
      </p>
    </Panel>
  );
}
