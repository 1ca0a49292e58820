import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { PlayerView } from "@/lib/game/play/player.ts";
import { ownedFighter } from "@/lib/game/systems/growth/bonuses.ts";
import { progressOf } from "@/lib/game/systems/growth/levels.ts";
import { sharedLabels } from "@/lib/i18n/admin/shared-labels.ts";
import { cardsLabels } from "@/lib/i18n/cards/labels.ts";
import { gearLabels } from "@/lib/i18n/gear/labels.ts";
import { careWords } from "@/lib/i18n/growth/care.ts";
import { growthLabels } from "@/lib/i18n/growth/labels.ts";
import { skinsLabels } from "@/lib/i18n/skins/labels.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { Panel } from "../../ui/panel.tsx";
import { cardLabel, nameIn } from "../support/bundle-text.ts";

/** What the player's cards have gained, and the gear and skins that they own. */
export function PlayerHeroes({ config, game }: { config: Config; game: PlayerView }): ReactNode {
  const t = useTranslate();
  const { growth, gear, skins } = game;
  const cardIds = Object.keys({ ...growth.experience, ...growth.affinity, ...gear.worn }).map(Number);
  const nameOf = (list: "gear" | "skins", id: string): string => nameIn(config[list], id, t);
  const listed = (names: string[]): string => names.join(", ") || "—";
  return (
    <Panel title={t(growthLabels.growth)}>
      <p>
        <b>{t(gearLabels.gear)}:</b>{" "}
        {listed(Object.entries(gear.owned).map(([id, count]) => `${nameOf("gear", id)} ×${count}`))}
      </p>
      <p>
        <b>{t(skinsLabels.skins)}:</b> {listed(skins.unlocked.map((id) => nameOf("skins", id)))}
      </p>
      {cardIds.length > 0 && (
        <DataTable
          label={t(growthLabels.growth)}
          rows={cardIds}
          rowKey={(cardId) => cardId}
          columns={[
            { title: t(sharedLabels.cardId), cell: (cardId) => cardLabel(config, cardId, t) },
            {
              title: t(cardsLabels["cards.level"]),
              cell: (cardId) => progressOf(growth.experience[cardId] ?? 0, config.growth).level,
            },
            { title: t(careWords.affinity), cell: (cardId) => growth.affinity[cardId] ?? 0 },
            {
              title: t(gearLabels.gear),
              cell: (cardId) => listed(gear.worn[cardId]?.flatMap((id) => (id ? nameOf("gear", id) : [])) ?? []),
            },
            {
              title: t(cardsLabels["cards.stats"]),
              cell: (cardId) => ownedFighter(game, config, cardId)?.stats.join("/") ?? "—",
            },
          ]}
        />
      )}
    </Panel>
  );
}
