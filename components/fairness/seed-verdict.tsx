import type { ReactNode } from "react";
import { useVerdict } from "@/lib/client/fairness/queries.ts";
import { chooserOf, seenSeed } from "@/lib/client/fairness/seen-seeds.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { RevealedSeed } from "@/lib/game/publishing/odds/records.ts";
import { type Gap, isClean, type Verdict } from "@/lib/game/publishing/odds/verify.ts";
import { fairnessMessages as m, proofMessages, seedFaultMessages } from "@/lib/i18n/fairness/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Loading, Notice } from "../ui/notice.tsx";
import { CheckedDraws } from "./checked-draws.tsx";
import { SeedValues } from "./seed-values.tsx";

function CarriedPity({ config, seed: { carriedPity } }: { config: Config; seed: RevealedSeed }): ReactNode {
  const t = useTranslate();
  return config.packs.map(({ id, name }) => {
    const count = carriedPity?.added[id];
    return (
      count && (
        <p key={id} className="text-[13px]">
          {t(m.carriedPity, { pack: t(name), count, nonce: String(carriedPity.nonce) })}
        </p>
      )
    );
  });
}

interface SummaryProps {
  verdict: Verdict;
  wasSeen: boolean;
  chooser: keyof typeof proofMessages;
}

function Summary({ verdict, wasSeen, chooser }: SummaryProps): ReactNode {
  const t = useTranslate();
  const checked = [...verdict.draws, ...verdict.chances];
  const count = checked.length;
  if (isClean(verdict)) {
    return (
      <Notice tone={chooser === "browser" ? "success" : "warning"}>
        <b>{t(m.allMatch, { count })}</b> {t(wasSeen ? m.hashSeen : m.hashUnseen)} {t(proofMessages[chooser])}
      </Notice>
    );
  }
  const listed = (gaps: Gap[], message: typeof m.gap): ReactNode =>
    gaps.map(({ from, to }) => (
      <li key={from}>{t(message, { nonces: from === to ? String(from) : `${from}–${to}` })}</li>
    ));
  return (
    <Notice tone="error">
      <b>{t(m.mismatch)}</b>
      <ul>
        {verdict.seedFaults.map((fault) => (
          <li key={fault}>{t(seedFaultMessages[fault])}</li>
        ))}
        {listed(verdict.gaps, m.gap)}
        {listed(verdict.chanceGaps, m.chanceGap)}
        <li>{t(m.matchCount, { matching: checked.filter(({ faults }) => faults.length === 0).length, count })}</li>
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
      {verdict && <Summary verdict={verdict} wasSeen={seenHash !== undefined} chooser={chooserOf(accountId, seed)} />}
      <CarriedPity config={config} seed={seed} />
      <SeedValues
        values={[
          [t(m.serverSeed), seed.serverSeed],
          [t(m.seedHash), seed.seedHash],
          ...(seenHash && seenHash !== seed.seedHash ? [[t(m.seenHash), seenHash] as [string, string]] : []),
          [t(m.clientSeed), seed.clientSeed],
        ]}
      />
      {verdict && <CheckedDraws config={config} verdict={verdict} />}
    </div>
  );
}
