"use client";

import type { ReactNode } from "react";
import { useBalanceCheck } from "@/lib/client/admin/reconciliation.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { adminMessages } from "@/lib/i18n/admin.ts";
import { balanceMessages as m } from "@/lib/i18n/admin-balances.ts";
import { playerMessages } from "@/lib/i18n/admin-support.ts";
import { frameMessages } from "@/lib/i18n/frame.ts";
import type { Mismatch } from "@/lib/server/contract/reconciliation.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { PageTitle } from "../../ui/panel.tsx";
import { Table } from "../../ui/table.tsx";
import { PlayerLink } from "../support/player-link.tsx";

function MismatchTable({ rows }: { rows: Mismatch[] }): ReactNode {
  const t = useTranslate();
  const sns = (amount: number | null): string => (amount === null ? t(m.unreadable) : t(frameMessages.sns, { amount }));
  const against = (balance: number, amount: number | null): ReactNode =>
    amount === balance ? sns(amount) : <b className="text-danger-deep">≠ {sns(amount)}</b>;
  return (
    <div className="[&_table]:min-w-xl">
      <Table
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
            <MismatchTable rows={listed} />
            {mismatches > listed.length && <p className="text-mute">{t(m.firstOnly, { count: listed.length })}</p>}
          </>
        )}
      </div>
    </>
  );
}
