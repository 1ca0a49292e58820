import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { MILLION } from "@/lib/game/core/schema.ts";
import { eventsOf } from "@/lib/game/core/select-events.ts";
import type { EventOf } from "@/lib/game/events.ts";
import { drawsLeftToday, priceOf } from "@/lib/game/shop/limits.ts";
import type { Offer } from "@/lib/game/shop/table.ts";
import { rarityNames } from "@/lib/i18n/cards.ts";
import { formatChance } from "@/lib/i18n/format.ts";
import { frameMessages } from "@/lib/i18n/frame.ts";
import { shopMessages as m } from "@/lib/i18n/shop.ts";
import { RarityTag } from "../cards/card-face.tsx";
import { RARITY_COLORS } from "../cards/looks.ts";
import { Button } from "../ui/button.tsx";
import { Gauge } from "../ui/gauge.tsx";
import { Link } from "../ui/link.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";

interface PackPanelProps {
  game: Game;
  offer: Offer;
  onDrawn(draws: EventOf<"draw">[]): void;
}

export function PackPanel({ game, offer: { pack, table, terms }, onDrawn }: PackPanelProps): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const { send, busy, error } = useCommand();
  const [knownTerms, setKnownTerms] = useState(terms);
  const { balance, daily, pity } = game.player;
  const count = pity[pack.id] ?? 0;
  const left = drawsLeftToday(pack, daily, game);
  const pityLabel = t(m.pity, { count, limit: pack.pity });

  async function pull(draws: 1 | 10): Promise<void> {
    const outcome = await send({ type: "shop.pull", packId: pack.id, count: draws, terms });
    if (!outcome) return;
    setKnownTerms(terms);
    onDrawn(eventsOf(outcome.events, "draw"));
  }

  function obstacle(draws: 1 | 10): string | undefined {
    const { shopOpen, tenPulls } = game.config.features;
    if (!shopOpen || (draws === 10 && !tenPulls)) return t(m.closed);
    if (left < draws) return t(m.overLimit);
    const missing = priceOf(pack, draws) - balance;
    return missing > 0 ? t(m.needMore, { missing }) : undefined;
  }

  const oddsLink = (
    <Link
      href={`/odds#${pack.id}`}
      className="-my-3 flex min-h-11 items-center text-[13px] text-accent-deep underline underline-offset-4"
    >
      {t(m.fullOdds)}
    </Link>
  );
  return (
    <Panel title={t(pack.name)} aside={oddsLink} className="h-full">
      <ul className="flex flex-wrap gap-x-3 gap-y-1 text-xs">
        {table.tiers
          .filter(({ weight }) => weight > 0)
          .map(({ rarity, weight }) => (
            <li key={rarity} className="whitespace-nowrap">
              <RarityTag rarity={rarity} /> {formatChance(weight / MILLION, locale)}
            </li>
          ))}
      </ul>
      <div className="mt-auto flex flex-col gap-1 text-xs">
        <b className="text-[13px] uppercase">{pityLabel}</b>
        <Gauge label={pityLabel} value={count} max={pack.pity} color={RARITY_COLORS[pack.guarantee]} />
        <p className="text-body">
          {t(m.guaranteedIn, { rarity: t(rarityNames[pack.guarantee]), left: Math.max(1, pack.pity - count) })}
        </p>
        {pack.dailyLimit !== null && <p className="text-body">{t(m.leftToday, { left, limit: pack.dailyLimit })}</p>}
      </div>
      <div className="grid grid-cols-2 gap-2">
        {([1, 10] as const).map((draws) => (
          <Button
            key={draws}
            look={draws === 10 ? "primary" : "plain"}
            disabled={busy || obstacle(draws) !== undefined}
            onClick={() => pull(draws)}
            className="min-h-16 flex-col px-1!"
          >
            <b className="uppercase">{t(draws === 10 ? m.pullTen : m.pullOne)}</b>
            <span>{t(frameMessages.sns, { amount: priceOf(pack, draws) })}</span>
            <span className="text-[11px] empty:hidden">{obstacle(draws)}</span>
          </Button>
        ))}
      </div>
      {terms !== knownTerms && !error && <Notice tone="warning">{t(m.termsChanged)}</Notice>}
      <ErrorNotice error={error} />
    </Panel>
  );
}
