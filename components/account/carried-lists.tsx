import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { type CarryOverReport, REASONS } from "@/lib/game/systems/carry-over/events.ts";
import { PARTS } from "@/lib/game/systems/carry-over/parts.generated.ts";
import { carryOverMessages as m, partNames, reasonMessages } from "@/lib/i18n/carry-over/messages.ts";
import { ledgerReasonNames } from "@/lib/i18n/wallet/ledger.ts";
import { CarriedCards } from "./carried-cards.tsx";

function Titled({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-1 text-xs">
      <h3 className="text-[13px] font-bold">{title}</h3>
      {children}
    </div>
  );
}

export function BroughtList({ carried: { brought } }: { carried: CarryOverReport }): ReactNode {
  const t = useTranslate();
  return (
    <Titled title={t(m.brought)}>
      <ul className="flex flex-wrap gap-1">
        {PARTS.filter((part) => brought[part]).map((part) => (
          <li key={part} className="border px-1.5 py-0.5">
            {t(partNames[part], { count: brought[part] ?? 0 })}
          </li>
        ))}
      </ul>
    </Titled>
  );
}

export function PaidTwiceList({ carried: { gift, paidTwice } }: { carried: CarryOverReport }): ReactNode {
  const t = useTranslate();
  const lines: CarryOverReport["paidTwice"] = [{ reason: "welcome", sns: gift, cards: 0, gear: 0 }, ...paidTwice];
  return (
    <Titled title={t(m.paidTwice)}>
      <ul>
        {lines.map(({ reason, sns, cards, gear, items }) => (
          <li key={reason} className="flex justify-between gap-3">
            {t(ledgerReasonNames[reason])}{" "}
            <b className="text-right">
              {[
                t(m.lessSns, { count: sns }),
                ...(cards > 0 ? [t(m.lessCards, { count: cards })] : []),
                ...(gear > 0 ? [t(m.lessGear, { count: gear })] : []),
                ...(items ? [t(m.lessItems, { count: items })] : []),
              ].join(" · ")}
            </b>
          </li>
        ))}
      </ul>
    </Titled>
  );
}

export function LeftList({ config, carried }: { config: Config; carried: CarryOverReport }): ReactNode {
  const t = useTranslate();
  const { left, leftCards, shortfall } = carried;
  if (left.length === 0) return null;
  return (
    <Titled title={t(m.left)}>
      <dl className="flex flex-col gap-1.5">
        {REASONS.map((why) => {
          const names = left.filter((line) => line.why === why).map(({ part, count }) => t(partNames[part], { count }));
          return (
            names.length > 0 && (
              <div key={why} className="border-l-2 border-warning pl-2">
                <dt className="font-bold">{names.join(" · ")}</dt>
                <dd className="text-body">
                  {t(reasonMessages[why], { allowance: config.carry.allowance, shortfall })}
                </dd>
              </div>
            )
          );
        })}
      </dl>
      <CarriedCards config={config} cards={leftCards} />
    </Titled>
  );
}
