import type { ReactNode } from "react";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { MILLION } from "@/lib/game/kernel/schema.ts";
import { GEAR_PACK_ID, gearOdds, gearOffer } from "@/lib/game/systems/gear/table.ts";
import { formatExactChance } from "@/lib/i18n/format.ts";
import { gearMessages as m } from "@/lib/i18n/gear/messages.ts";
import { oddsMessages } from "@/lib/i18n/shop/odds.ts";
import { DataTable } from "../ui/data-table.tsx";
import { Panel } from "../ui/panel.tsx";
import { gearName } from "./describe.ts";
import { BonusTag } from "./gear-icon.tsx";

export function GearOdds({ config }: { config: Config }): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const offer = gearOffer(config);
  if (!offer) return null;
  const { price, tenPrice } = offer;
  const table = offer.table.toReversed();
  return (
    <Panel id={GEAR_PACK_ID} title={t(m.pack)} className="scroll-mt-16">
      <p className="text-[13px] text-body">
        {t(oddsMessages.price, { price, tenPrice })} {t(m.drawRule)}
      </p>
      <DataTable
        label={t(m.grade)}
        rows={table}
        rowKey={({ bonus }) => bonus}
        columns={[
          { title: t(m.grade), cell: ({ bonus }) => <BonusTag bonus={bonus} /> },
          { title: t(m.chance), numeric: true, cell: ({ rate }) => formatExactChance(rate / MILLION, locale) },
        ]}
      />
      <DataTable
        label={t(m.item)}
        rows={gearOdds(table)}
        rowKey={({ gearId }) => gearId}
        columns={[
          {
            title: t(m.item),
            cell: ({ gearId, bonus }) => (
              <>
                {gearName(config, gearId, t)} <BonusTag bonus={bonus} />
              </>
            ),
          },
          { title: t(m.chance), numeric: true, cell: ({ chance }) => formatExactChance(chance, locale) },
        ]}
      />
    </Panel>
  );
}
