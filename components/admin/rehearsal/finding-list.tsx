import type { ReactNode } from "react";
import type { RehearsalFinding } from "@/lib/bots/rehearsal/findings.ts";
import type { RehearsalReport } from "@/lib/bots/rehearsal/report.ts";
import type { ComparedEstimates } from "@/lib/bots/rehearsal/statistics.ts";
import type { FinishedRehearsal } from "@/lib/client/admin/rehearsal/use-rehearsal.ts";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { rehearsalFindingMessages as m, rehearsalMessages } from "@/lib/i18n/admin/rehearsal.ts";
import { joinSentences } from "@/lib/i18n/sentences.ts";
import { Notice } from "../../ui/notice.tsx";
import { type RehearsalWords, useRehearsalWords } from "./words.ts";

const SHOWN_AT_FIRST = 5;
const GRAVE: RehearsalFinding["kind"][] = ["deadEnd", "tooStrong"];

function bothSides({ before, after }: ComparedEstimates, write: (value: number) => string): Record<string, string> {
  return { before: write(before?.value ?? 0), after: write(after?.value ?? 0) };
}

function sentencesOf(
  finding: RehearsalFinding,
  report: RehearsalReport,
  words: RehearsalWords,
  t: Translate,
): string[] {
  if (finding.kind === "stop") return [words.stop(finding.stop)];
  if (finding.kind === "goldDeck") return [t(m.goldDeck, bothSides(report.goldDeck, words.days))];
  if ("row" in finding) {
    const first = t(m[finding.kind], {
      source: words.source(finding.row.source),
      ...bothSides(finding.row, words.sns),
    });
    const isDated = finding.kind === "income" && finding.period.occasions.length > 0;
    return isDated ? [first, t(m.during, words.period(finding.period))] : [first];
  }
  if ("stage" in finding) {
    const { kind, stage, count } = finding;
    const [first, others]: Localized[] =
      kind === "deadEnd" ? [m.deadEnd, m.alsoDead] : [stage.shift > 0 ? m.easier : m.harder, m.alsoMoved];
    const params = { place: words.stage(stage), count: count - 1, ...bothSides(stage, words.rate) };
    return [first, count > 1 ? others : undefined].flatMap((message) => (message ? t(message, params) : []));
  }
  const { kind, trial } = finding;
  const { cardId, formatId, rival, pointless } = trial;
  return [
    t(m[kind], {
      card: words.card(cardId),
      format: words.format(formatId),
      ...bothSides(trial, words.rate),
      ...(rival && { rival: words.card(rival.cardId), score: words.rate(rival.score.value) }),
      ...(kind === "pointless" && {
        count: pointless.length,
        example: words.card(at(pointless, pointless.length - 1)),
      }),
    }),
  ];
}

export function RehearsalFindings({ rehearsal }: { rehearsal: FinishedRehearsal }): ReactNode {
  const t = useTranslate();
  const words = useRehearsalWords(rehearsal);
  const { report } = rehearsal;
  if (report.findings.length === 0)
    return (
      <Notice tone="success">{t(report.isIdentical ? rehearsalMessages.identical : rehearsalMessages.unclear)}</Notice>
    );
  const notices = report.findings.map((finding) => {
    const text = joinSentences(sentencesOf(finding, report, words, t));
    return (
      <Notice key={text} tone={GRAVE.includes(finding.kind) ? "error" : "warning"}>
        {text}
      </Notice>
    );
  });
  return (
    <section aria-label={t(rehearsalMessages.findings)} className="flex flex-col gap-2">
      {notices.slice(0, SHOWN_AT_FIRST)}
      {notices.length > SHOWN_AT_FIRST && (
        <details>
          <summary className="py-3 text-[13px] font-bold">
            {t(rehearsalMessages.more, { count: notices.length - SHOWN_AT_FIRST })}
          </summary>
          <div className="flex flex-col gap-2">{notices.slice(SHOWN_AT_FIRST)}</div>
        </details>
      )}
    </section>
  );
}
