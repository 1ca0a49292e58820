import type { ReactNode } from "react";
import { callApi } from "@/lib/client/account/api.ts";
import { type ReadPage, useOwnList } from "@/lib/client/fairness/queries.ts";
import type { Player } from "@/lib/client/host.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { PageQuery } from "@/lib/contract/paging.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { LoggedChance, LoggedDraw } from "@/lib/game/publishing/odds/records.ts";
import { chanceSlice } from "@/lib/game/systems/fairness/state.ts";
import { fairnessMessages as m } from "@/lib/i18n/fairness/messages.ts";
import { oddsMessages } from "@/lib/i18n/shop/odds.ts";
import { packName } from "../odds/describe.ts";
import { LocalTime } from "../odds/local-time.tsx";
import { type Column, DataTable } from "../ui/data-table.tsx";
import { Panel } from "../ui/panel.tsx";
import { DrawnCard } from "./drawn-card.tsx";
import { OwnListView } from "./own-list.tsx";
import { RolledResult } from "./rolled-result.tsx";

const PAGE_SIZE = 20;

interface Owner {
  config: Config;
  accountId: string;
  player: Player;
}

interface LogProps<Row> extends Owner {
  title: string;
  empty: string;
  name: string;
  read: ReadPage<Row>;
  length: number;
  outcome: Column<Row>;
  sourceOf(row: Row): string;
  more?: Column<Row>[];
}

function Log<Row extends LoggedDraw | LoggedChance>(props: LogProps<Row>): ReactNode {
  const { config, accountId, player, title, empty, name, read, length, outcome, sourceOf, more = [] } = props;
  const t = useTranslate();
  const list = useOwnList([accountId, name, length], PAGE_SIZE, read);
  return (
    <Panel title={title} className="lg:col-span-2">
      <OwnListView list={list} empty={empty}>
        {(rows) => (
          <DataTable
            label={title}
            rows={rows}
            rowKey={({ nonce }) => nonce}
            columns={[
              { title: t(m.nonce), cell: ({ nonce }) => nonce },
              {
                title: outcome.title,
                cell: (row) => (
                  <div className="grid grid-cols-1 gap-x-4 md:grid-cols-2">
                    <p>{outcome.cell(row)}</p>
                    <p className="text-xs text-mute">
                      {packName(config, sourceOf(row), t)} · <LocalTime at={row.at} />
                    </p>
                  </div>
                ),
              },
              ...more,
              {
                title: t(m.seed),
                numeric: true,
                cell: ({ seedHash }) => t(seedHash === player.fairness.seedHash ? m.secret : m.revealed),
              },
            ]}
          />
        )}
      </OwnListView>
    </Panel>
  );
}

export function DrawHistory(owner: Owner): ReactNode {
  const t = useTranslate();
  const { config, player } = owner;
  return (
    <>
      <Log
        {...owner}
        title={t(m.history)}
        empty={t(m.noDraws)}
        name="draws"
        read={(query: PageQuery) => callApi("GET /player/draws", { query })}
        length={player.fairness.nonce}
        outcome={{ title: t(oddsMessages.card), cell: (draw) => <DrawnCard config={config} draw={draw} /> }}
        sourceOf={({ packId }) => packId}
        more={[{ title: t(m.pityBefore), numeric: true, cell: ({ pityBefore }) => pityBefore }]}
      />
      <Log
        {...owner}
        title={t(m.chances)}
        empty={t(m.noChances)}
        name="chances"
        read={(query: PageQuery) => callApi("GET /player/chances", { query })}
        length={chanceSlice.read(player).nonce}
        outcome={{ title: t(m.result), cell: (roll) => <RolledResult config={config} roll={roll} /> }}
        sourceOf={({ chanceId }) => chanceId}
      />
    </>
  );
}
