"use client";

import type { ReactNode } from "react";
import { useBalanceCheck } from "@/lib/client/admin/reconciliation.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Mismatch } from "@/lib/contract/reconciliation.ts";
import { balanceMessages as m } from "@/lib/i18n/admin/balances.ts";
import { itemMessages } from "@/lib/i18n/admin/items.ts";
import { adminMessages } from "@/lib/i18n/admin/messages.ts";
import { playerMessages } from "@/lib/i18n/admin/support.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button } from "../../ui/button.tsx";
import { DataTable } from "../../ui/data-table.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { PageTitle } from "../../ui/panel.tsx";
import { OwnableName } from "../support/item-text.tsx";
import { PlayerLink } from "../support/player-link.tsx";
import { WithConfig } from "../support/with-config.tsx";

function BalanceTable({ mismatches }: { mismatches: Mismatch[] }): ReactNode {
  const t = useTranslate();
  const rows = mismatches.filter(({ balance, ledger, state }) => ledger !== balance || state !== balance);
  if (rows.length === 0) return null;
  const sns = (amount: number | null): string => (amount === null ? t(m.unreadable) : t(frameMessages.sns, { amount }));
  const against = (balance: number, amount: number | null): ReactNode =>
    amount === balance ? sns(amount) : <b className="text-danger-deep">≠ {sns(amount)}</b>;
  return (
    <div className="[&_table]:min-w-xl">
      <DataTable
        label={t(m.mismatches)}
        rows={rows}
        rowKey={({ id }) => id}
        columns={[
          { title: t(m.player), cell: ({ id, email }) => <PlayerLink id={id}>{email || id}</PlayerLink> },
          { title: t(playerMessages.balance), numeric: true, cell: ({ balance }) => sns(balance) },
          { title: t(m.ledger), numeric: true, cell: ({ balance, ledger }) => against(balance, ledger) },
          { title: t(m.state), numeric: true, cell: ({ balance, state }) => against(balance, state) },
        ]}
      />
    </div>
  );
}

function HoldingsTable({ mismatches }: { mismatches: Mismatch[] }): ReactNode {
  const t = useTranslate();
  const rows = mismatches.flatMap(({ id, email, holdings }) => holdings.map((holding) => ({ id, email, ...holding })));
  if (rows.length === 0) return null;
  return (
    <WithConfig>
      {(config) => (
        <div className="[&_table]:min-w-xl">
          <DataTable
            label={t(m.holdings)}
            rows={rows}
            rowKey={(_, index) => index}
            columns={[
              { title: t(m.player), cell: ({ id, email }) => <PlayerLink id={id}>{email || id}</PlayerLink> },
              { title: t(itemMessages.item), cell: (row) => <OwnableName config={config} ownable={row} /> },
              { title: t(m.itemLedger), numeric: true, cell: ({ ledger }) => ledger },
              { title: t(m.state), numeric: true, cell: ({ state }) => <b className="text-danger-deep">≠ {state}</b> },
            ]}
          />
        </div>
      )}
    </WithConfig>
  );
}

export function BalancesScreen(): ReactNode {
  const t = useTranslate();
  const { tally, running, error, run } = useBalanceCheck();
  const { players, entries, mismatches, listed } = tally;
  const finished = tally.next === null;
  return (
    <>
      <PageTitle>{t(adminMessages.balances)}</PageTitle>
      <p className="max-w-2xl text-body">{t(m.intro)}</p>
      <div className="flex max-w-3xl flex-col gap-4">
        <Button look="primary" className="self-start" disabled={running} onClick={run}>
          {t(running ? m.checking : error ? m.resume : m.check)}
        </Button>
        <ErrorNotice error={error} />
        {tally.next !== undefined && <p>{t(m.checked, { players, entries })}</p>}
        {finished && mismatches === 0 && <Notice tone="success">{t(m.agree)}</Notice>}
        {mismatches > 0 && (
          <>
            <Notice tone="error">
              <b className="block">{t(m.differ, { count: mismatches })}</b>
              {t(m.advice)}
            </Notice>
            <BalanceTable mismatches={listed} />
            <HoldingsTable mismatches={listed} />
            {mismatches > listed.length && <p className="text-mute">{t(m.firstOnly, { count: listed.length })}</p>}
          </>
        )}
      </div>
    </>
  );
}
