import type { ReactNode } from "react";
import { useOwnList } from "@/lib/client/fairness/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/config.ts";
import type { LoggedDraw } from "@/lib/game/fairness/records.ts";
import type { PlayerView } from "@/lib/game/player.ts";
import { fairnessMessages as m } from "@/lib/i18n/fairness.ts";
import { oddsMessages } from "@/lib/i18n/odds.ts";
import { packName } from "../odds/describe.ts";
import { LocalTime } from "../odds/local-time.tsx";
import { Panel } from "../ui/panel.tsx";
import { Table } from "../ui/table.tsx";
import { DrawnCard } from "./drawn-card.tsx";
import { OwnListView } from "./own-list.tsx";

const PAGE_SIZE = 20;

interface DrawHistoryProps {
  config: Config;
  accountId: string;
  fairness: PlayerView["fairness"];
}

export function DrawHistory({ config, accountId, fairness }: DrawHistoryProps): ReactNode {
  const t = useTranslate();
  const list = useOwnList<LoggedDraw>(accountId, "/player/draws", PAGE_SIZE, fairness.nonce);
  return (
    <Panel title={t(m.history)} className="lg:col-span-2">
      <OwnListView list={list} empty={t(m.noDraws)}>
        {(draws) => (
          <Table
            label={t(m.history)}
            rows={draws}
            rowKey={({ nonce }) => nonce}
            columns={[
              { title: t(m.nonce), cell: ({ nonce }) => nonce },
              {
                title: t(oddsMessages.card),
                cell: (draw) => (
                  <div className="grid grid-cols-1 gap-x-4 md:grid-cols-2">
                    <p>
                      <DrawnCard config={config} draw={draw} />
                    </p>
                    <p className="text-xs text-mute">
                      {packName(config, draw.packId, t)} · <LocalTime at={draw.at} />
                    </p>
                  </div>
                ),
              },
              { title: t(m.pityBefore), numeric: true, cell: ({ pityBefore }) => pityBefore },
              {
                title: t(m.seed),
                numeric: true,
                cell: ({ seedHash }) => t(seedHash === fairness.seedHash ? m.secret : m.revealed),
              },
            ]}
          />
        )}
      </OwnListView>
    </Panel>
  );
}
