import type { ReactNode } from "react";
import { useVerdict } from "@/lib/client/fairness/queries.ts";
import { seenSeed } from "@/lib/client/fairness/seen-seeds.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/config.ts";
import type { RevealedSeed } from "@/lib/game/fairness/records.ts";
import { isClean, type Verdict } from "@/lib/game/fairness/verify.ts";
import { fairnessMessages as m, seedFaultMessages } from "@/lib/i18n/fairness.ts";
import { frameMessages } from "@/lib/i18n/frame.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Loading, Notice } from "../ui/notice.tsx";
import { CheckedDraws } from "./checked-draws.tsx";
import { SeedValues } from "./seed-values.tsx";

function Summary({ verdict, wasSeen }: { verdict: Verdict; wasSeen: boolean }): ReactNode {
  const t = useTranslate();
  const { draws, gaps, seedFaults } = verdict;
  if (isClean(verdict)) {
    return (
      <Notice tone="success">
        <b>{t(draws.length > 0 ? m.allMatch : m.unused, { count: draws.length })}</b>{" "}
        {t(wasSeen ? m.hashSeen : m.hashUnseen)}
      </Notice>
    );
  }
  return (
    <Notice tone="error">
      <b>{t(m.mismatch)}</b>
      <ul>
        {seedFaults.map((fault) => (
          <li key={fault}>{t(seedFaultMessages[fault])}</li>
        ))}
        {gaps.map(({ from, to }) => (
          <li key={from}>{t(m.gap, { nonces: from === to ? String(from) : `${from}–${to}` })}</li>
        ))}
        <li>
          {t(m.matchCount, { matching: draws.filter(({ faults }) => faults.length === 0).length, count: draws.length })}
        </li>
      </ul>
    </Notice>
  );
}

interface SeedVerdictProps {
  config: Config;
  accountId: string;
  seed: RevealedSeed;
}

export function SeedVerdict({ config, accountId, seed }: SeedVerdictProps): ReactNode {
  const t = useTranslate();
  const { data: verdict, error, isPending, refetch } = useVerdict(accountId, seed);
  const { seedHash: seenHash } = seenSeed(accountId, seed.seedNumber);
  return (
    <div className="flex flex-col gap-3 pb-3">
      {isPending && <Loading />}
      <ErrorNotice error={error} />
      {error && <Button onClick={() => refetch()}>{t(frameMessages.retry)}</Button>}
      {verdict && <Summary verdict={verdict} wasSeen={seenHash !== undefined} />}
      <SeedValues
        values={[
          [t(m.serverSeed), seed.serverSeed],
          [t(m.seedHash), seed.seedHash],
          ...(seenHash && seenHash !== seed.seedHash ? [[t(m.seenHash), seenHash] as [string, string]] : []),
          [t(m.clientSeed), seed.clientSeed],
        ]}
      />
      {verdict && verdict.draws.length > 0 && <CheckedDraws config={config} draws={verdict.draws} />}
    </div>
  );
}
