import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { shopMessages as m } from "@/lib/i18n/shop/messages.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";

export function OddsLink({ packId }: { packId: string }): ReactNode {
  const t = useTranslate();
  return (
    <Link
      href={`/odds#${packId}`}
      className="-my-3 flex min-h-11 items-center text-[13px] text-accent-deep underline underline-offset-4"
    >
      {t(m.fullOdds)}
    </Link>
  );
}

interface PullButtonsProps {
  game: Game;
  prices: { price: number; tenPrice: number };
  /** Draws that a daily limit still allows. */
  left?: number;
  busy: boolean;
  onPull(draws: 1 | 10): void;
}

export function PullButtons({
  game: { player, config },
  prices,
  left = Infinity,
  busy,
  onPull,
}: PullButtonsProps): ReactNode {
  const t = useTranslate();
  const { shopOpen, tenPulls } = config.features;
  const pulls = [
    { draws: 1, amount: prices.price, open: shopOpen, look: "plain", name: m.pullOne },
    { draws: 10, amount: prices.tenPrice, open: shopOpen && tenPulls, look: "primary", name: m.pullTen },
  ] as const;
  return (
    <div className="grid grid-cols-2 gap-2">
      {pulls.map(({ draws, amount, open, look, name }) => {
        const missing = amount - player.balance;
        const obstacle = !open
          ? t(m.closed)
          : left < draws
            ? t(m.overLimit)
            : missing > 0 && t(m.needMore, { missing });
        return (
          <Button
            key={draws}
            look={look}
            disabled={busy || Boolean(obstacle)}
            onClick={() => onPull(draws)}
            className="min-h-16 flex-col px-1!"
          >
            <b className="uppercase">{t(name)}</b>
            <span>{t(frameMessages.sns, { amount })}</span>
            <span className="text-[11px] empty:hidden">{obstacle}</span>
          </Button>
        );
      })}
    </div>
  );
}
