import type { ReactNode } from "react";
import { useCarriableGame } from "@/lib/client/account/carry.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { rank } from "@/lib/game/cards/card.ts";
import { findCard, toFighter } from "@/lib/game/cards/catalogue.ts";
import { planCarry } from "@/lib/game/carry/plan.ts";
import type { Collection } from "@/lib/game/collection/collection.ts";
import type { Config } from "@/lib/game/config.ts";
import { sum } from "@/lib/game/core/lists.ts";
import { carryMessages as m } from "@/lib/i18n/carry.ts";
import { CardTile } from "../cards/card-tile.tsx";
import { Button } from "../ui/button.tsx";
import { Gauge } from "../ui/gauge.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { CarriedHeroLines } from "./carried-heroes.tsx";

function copies(cards: Collection): number {
  return sum(cards.map(({ count }) => count));
}

function CarriedCards({ config, cards }: { config: Config; cards: Collection }): ReactNode {
  const t = useTranslate();
  return (
    <ul
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
      tabIndex={0}
      aria-label={t(m.cards, { count: copies(cards) })}
      className="grid max-h-64 grid-cols-5 gap-1.5 overflow-y-auto empty:hidden"
    >
      {cards
        .toSorted((a, b) => rank(b.rarity) - rank(a.rarity))
        .map(({ cardId, rarity, count }) => {
          const card = findCard(config, cardId);
          return (
            <li key={`${cardId}-${rarity}`}>
              {card && (
                <CardTile config={config} fighter={toFighter(card, rarity)}>
                  {count > 1 && `×${count}`}
                </CardTile>
              )}
            </li>
          );
        })}
    </ul>
  );
}

/** The preview comes from the same function that the server then runs. */
export function CarryPanel({ player, config, onCarried }: Game & { onCarried(): void }): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const guest = useCarriableGame(player);
  if (!guest || !player.welcome) return null;
  const { carried, left } = planCarry(guest, player.welcome, config);
  const worth = t(m.worth, { value: carried.value, allowance: config.carry.allowance });
  const confirm = (): Promise<void> =>
    send({ type: "carry.guest", guest, value: carried.value }).then((outcome) => outcome && onCarried());

  return (
    <Panel title={t(m.title)} className="border-accent">
      <p className="text-[13px] text-body">{t(m.intro)}</p>
      <ul className="text-[13px] font-bold">
        <li>
          {t(m.balance, { before: player.balance, after: player.balance - player.welcome.balance + carried.balance })}
        </li>
        {config.packs.map(
          ({ id, name }) =>
            carried.pity[id] && <li key={id}>{t(m.pity, { pack: t(name), count: carried.pity[id] })}</li>,
        )}
        <CarriedHeroLines guest={guest} heroes={carried.heroes} />
        <li>{t(m.cards, { count: copies(carried.cards) })}</li>
      </ul>
      <p className="text-xs">{worth}</p>
      <Gauge label={worth} value={carried.value} max={config.carry.allowance} />
      {left.balance + left.pity + left.cards.length > 0 && (
        <Notice tone="warning">
          {t(m.left, { balance: left.balance, cards: copies(left.cards), pity: left.pity })}
        </Notice>
      )}
      <Button look="primary" disabled={busy} onClick={confirm}>
        {t(m.confirm)}
      </Button>
      <ErrorNotice error={error} />
      <CarriedCards config={config} cards={carried.cards} />
    </Panel>
  );
}
