import { type ReactNode, useState } from "react";
import { adminRead } from "@/lib/client/admin/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { itemReasonNames, itemMessages as m } from "@/lib/i18n/admin/items.ts";
import { adminMessages } from "@/lib/i18n/admin/messages.ts";
import { bundleMessages, recordMessages } from "@/lib/i18n/admin/support.ts";
import { Select } from "../../ui/select.tsx";
import { Moment } from "../shell/moment.tsx";
import { PagedTable } from "../shell/paged-table.tsx";
import { cardLabel } from "../support/bundle-text.ts";
import { OwnableName } from "../support/item-text.tsx";
import { causeText } from "./cause-text.ts";

/** Where a player's cards, gear, skins and loadout items came from and went. */
export function ItemLedger({ config, id }: { config: Config; id: string }): ReactNode {
  const t = useTranslate();
  const [cardId, setCardId] = useState("");
  const cards = config.cards.map((card) => ({ value: String(card.id), name: cardLabel(config, card.id, t) }));
  return (
    <>
      <div className="max-w-xs">
        <Select
          label={t(bundleMessages.card)}
          value={cardId}
          onChange={setCardId}
          options={[{ value: "", name: t(m.everything) }, ...cards]}
        />
      </div>
      <PagedTable
        key={cardId}
        label={t(recordMessages.items)}
        read={(page) =>
          adminRead("GET /admin/players/{id}/items", {
            params: { id },
            query: { cardId: cardId ? Number(cardId) : undefined, ...page },
          })
        }
        columns={[
          { title: t(m.item), cell: (line) => <OwnableName config={config} ownable={line} /> },
          { title: t(m.change), numeric: true, cell: ({ change }) => <b>{change > 0 ? `+${change}` : change}</b> },
          { title: t(m.held), numeric: true, cell: ({ held }) => held },
          { title: t(m.cause), cell: (line) => causeText(config, itemReasonNames[line.reason], line, t) },
          { title: t(adminMessages.when), cell: ({ at }) => <Moment at={at} /> },
        ]}
      />
    </>
  );
}
