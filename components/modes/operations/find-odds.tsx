import type { ReactNode } from "react";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at, sum } from "@/lib/game/kernel/lists.ts";
import { sizesOnOffer, weightedLoot } from "@/lib/game/modes/operations/contract.ts";
import { nameOfItem } from "@/lib/game/systems/loadout/catalogue.ts";
import { lootTable } from "@/lib/game/systems/loadout/deployment.ts";
import { formatChance } from "@/lib/i18n/format.ts";
import { findOddsMessages as m } from "@/lib/i18n/operations/messages.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { Panel } from "../../ui/panel.tsx";

export function FindOdds({ config }: { config: Config }): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const rows = lootTable(config).map((kind, index) => ({ ...kind, index }));
  const chances = sizesOnOffer(config).map(({ name, highGradePercent }): Column<(typeof rows)[number]> => {
    const weights = weightedLoot(config, highGradePercent).map(({ weight }) => weight);
    return {
      title: t(name),
      numeric: true,
      cell: ({ index }) => formatChance(at(weights, index) / (sum(weights) || 1), locale),
    };
  });
  return (
    <Panel id="operations" title={t(m.title)} className="scroll-mt-16">
      <p className="text-[13px] text-body">{t(m.rule)}</p>
      <DataTable
        label={t(m.title)}
        rows={rows}
        rowKey={({ itemId }) => itemId}
        columns={[
          {
            title: t(m.find),
            cell: ({ itemId, highGrade }) => `${t(nameOfItem(config, itemId))}${highGrade ? " *" : ""}`,
          },
          { title: "SNS", numeric: true, cell: ({ value }) => value },
          ...chances,
        ]}
      />
    </Panel>
  );
}
