import type { ReactNode } from "react";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import {
  FUSED_RARITIES,
  type FusedRarity,
  fusionOdds,
  givesRandomCard,
  nextRarity,
} from "@/lib/game/systems/workshop/fusion.ts";
import { rarityNames } from "@/lib/i18n/cards/messages.ts";
import { oddsMessages } from "@/lib/i18n/shop/odds.ts";
import { benchNames, fusionMessages as m } from "@/lib/i18n/workshop/messages.ts";
import { cardName } from "../cards/describe.ts";
import { DataTable } from "../ui/data-table.tsx";
import { Panel } from "../ui/panel.tsx";
import { describeResults, describeStep, formatFusionChance } from "./describe.ts";

function RandomResults({ config, rarity }: { config: Config; rarity: FusedRarity }): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const results = fusionOdds(config, rarity);
  return (
    <details>
      <summary className="py-3 font-bold">{describeResults(config, rarity, results, t, locale)}</summary>
      <DataTable
        label={`${t(benchNames.fusion)}: ${t(rarityNames[nextRarity(rarity)])}`}
        rows={results}
        rowKey={({ cardId }) => cardId}
        columns={[
          { title: t(oddsMessages.card), cell: ({ cardId }) => cardName(config, cardId, t) },
          { title: t(m.chance), numeric: true, cell: ({ chance }) => formatFusionChance(chance, locale) },
        ]}
      />
    </details>
  );
}

export function FusionOdds({ config }: { config: Config }): ReactNode {
  const t = useTranslate();
  return (
    <Panel title={t(benchNames.fusion)} className="text-[13px]">
      {FUSED_RARITIES.map((rarity) => (
        <div key={rarity}>
          <p className="text-body">{describeStep(config, rarity, t)}</p>
          {givesRandomCard(rarity) && <RandomResults config={config} rarity={rarity} />}
        </div>
      ))}
      <p className="text-body">{t(m.noPity)}</p>
    </Panel>
  );
}
