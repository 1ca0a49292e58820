import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { editionStats, mapSides, power, SIDES, type Side, type Stats } from "@/lib/game/engine/card.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import type { Card } from "@/lib/game/systems/cards/config.ts";
import { bonusesOf } from "@/lib/game/systems/growth/bonuses.ts";
import { cardMessages } from "@/lib/i18n/cards/messages.ts";
import { heroMessages as m, sideNames } from "@/lib/i18n/growth/hero.ts";
import { DataTable } from "../ui/data-table.tsx";
import { Panel } from "../ui/panel.tsx";

const SOURCES = ["printed", "edition", "growth", "care", "gear", "total"] as const;
type Source = (typeof SOURCES)[number];

export function SidesPanel({ game, card, fighter }: { game: Game; card: Card; fighter: Fighter }): ReactNode {
  const t = useTranslate();
  const points: Record<Source, Stats> = {
    printed: card.stats,
    edition: mapSides(editionStats(card.stats, fighter.rarity), (value, side) => value - card.stats[side]),
    ...bonusesOf(card, game.player, game.config),
    total: fighter.stats,
  };

  function cell(source: Source, side: Side): ReactNode {
    const value = points[source][side];
    if (source === "printed") return value;
    if (source === "total") return <b>{value}</b>;
    return value > 0 ? <b className="text-success-deep">+{value}</b> : <span className="text-mute">0</span>;
  }

  return (
    <Panel title={t(m.sides)} aside={t(cardMessages.power, { power: power(fighter.stats) })}>
      <DataTable<Source>
        label={t(m.sides)}
        rows={SOURCES}
        rowKey={(source) => source}
        columns={[
          { title: t(m.source), cell: (source) => t(m[source]) },
          ...SIDES.map((side) => ({
            title: t(sideNames[side]),
            numeric: true,
            cell: (source: Source) => cell(source, side),
          })),
        ]}
      />
    </Panel>
  );
}
