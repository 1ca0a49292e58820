import type { ReactNode } from "react";
import type { GainsReview } from "@/lib/client/admin/gains.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { GAIN_PERIODS } from "@/lib/game/kernel/checks.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { figuresOf, GAIN_FACTOR, gainsOf, limitsOf } from "@/lib/game/publishing/gains.ts";
import { gainMessages as m } from "@/lib/i18n/admin/publishing.ts";
import { ledgerReasonNames } from "@/lib/i18n/wallet/ledger.ts";
import { Link } from "../../ui/link.tsx";
import { Panel } from "../../ui/panel.tsx";

const SOURCES_SHOWN = 4;

export function GainsPanel({
  config,
  published,
  review,
}: {
  config: Config;
  published: Config;
  review: GainsReview;
}): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const sns = (amount: number): string => `${Math.round(amount).toLocaleString(locale)} SNS`;
  const { figures, confirmed } = review;
  const [before, limits] = [figuresOf(published), limitsOf(confirmed)];
  const gains = gainsOf(config).sort((a, b) => b.most - a.most);
  return (
    <Panel title={t(m.title)}>
      <div className="grid grid-cols-1 gap-x-8 gap-y-3 sm:grid-cols-2">
        {GAIN_PERIODS.map((period) => (
          <div key={period} className="flex flex-col gap-1 text-[13px]">
            <p>{t(m[period])}</p>
            <p className="text-base font-bold">
              {sns(figures[period])}{" "}
              {figures[period] > limits[period] && <span className="inline-block text-danger-deep">[{t(m.over)}]</span>}
            </p>
            <p className="text-body">{t(m.limit, { published: before[period], limit: limits[period] })}</p>
            <ul className="border-t">
              {gains
                .filter((gain) => gain.period === period && gain.most > 0)
                .slice(0, SOURCES_SHOWN)
                .map(({ reason, path, most }) => (
                  <li key={path.join()} className="flex justify-between gap-2 border-b py-1">
                    <Link href={`/admin/config/${path[0]}`} className="underline underline-offset-4">
                      {t(ledgerReasonNames[reason])}
                    </Link>
                    <span className="whitespace-nowrap">{sns(most)}</span>
                  </li>
                ))}
            </ul>
          </div>
        ))}
      </div>
      <p className="text-xs text-mute">{t(m.method, { factor: GAIN_FACTOR, version: confirmed.version })}</p>
    </Panel>
  );
}
