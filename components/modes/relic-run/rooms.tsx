import type { ReactNode } from "react";
import { useCue } from "@/lib/client/audio/cue.ts";
import { GAINS, RELIC_FOUND } from "@/lib/client/audio/scores/relic-run.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Commander } from "@/lib/client/player.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { relicOnSale } from "@/lib/game/modes/relic-run/run.ts";
import type { RelicRun, RoomOf } from "@/lib/game/modes/relic-run/state.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { outcomeNames } from "@/lib/i18n/battle/messages.ts";
import { runMessages as m, nodeNames } from "@/lib/i18n/relic-run/messages.ts";
import { relicGains } from "@/lib/i18n/relic-run/relics.ts";
import { CardTile } from "../../cards/card-tile.tsx";
import { cardName, describeAbility } from "../../cards/describe.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayStage } from "../../ui/play-layout.tsx";
import { relicName } from "./describe.ts";
import { RunIcon } from "./icons.tsx";
import { RelicPlate } from "./relic-plate.tsx";

export interface RoomProps {
  config: Config;
  run: RelicRun;
  step: number;
  commander: Commander;
}

interface OffersProps {
  config: Config;
  cards: Fighter[];
  action(offer: number, name: string): ReactNode;
}

function Offers({ config, cards, action }: OffersProps): ReactNode {
  const t = useTranslate();
  return (
    <PlayStage>
      <ul className="grid grid-cols-3 gap-2 short:gap-1 short:[&_[role=img]]:mx-auto short:[&_[role=img]]:max-w-[17dvh] sideways:[&_[role=img]]:max-w-none!">
        {cards.map((card, offer) => (
          <li
            key={card.cardId}
            className="flex animate-reveal flex-col justify-between gap-1"
            style={{ animationDelay: `${offer * 90}ms` }}
          >
            <CardTile config={config} fighter={card}>
              {card.ability && <span className="text-mute">{describeAbility(card.ability, t)}</span>}
            </CardTile>
            {action(offer, cardName(config, card.cardId, t))}
          </li>
        ))}
      </ul>
    </PlayStage>
  );
}

function Leave({ step, commander, children }: RoomProps & { children: string }): ReactNode {
  return (
    <Button disabled={commander.busy} onClick={() => commander.send({ type: "relicRun.leave", step })}>
      {children}
    </Button>
  );
}

export function Spoils({ room, ...props }: RoomProps & { room: RoomOf<"spoils"> }): ReactNode {
  const t = useTranslate();
  const { config, step, commander } = props;
  useCue(room.relic ? RELIC_FOUND : undefined);
  return (
    <Panel
      title={t(outcomeNames.win)}
      aside={<b className="text-warning-deep">{t(relicGains.gold, { value: room.gold })}</b>}
    >
      {room.relic && (
        <div className="flex animate-rise flex-col gap-1 border border-warning bg-warning/10 p-2">
          <p className="text-xs font-bold">{t(m.dropped)}</p>
          <RelicPlate name={relicName(config, room.relic.id, t)} relic={room.relic} />
        </div>
      )}
      <p>{t(m.takeCard)}</p>
      <Offers
        config={config}
        cards={room.cards}
        action={(offer, name) => (
          <Button
            look="primary"
            aria-label={`${t(m.take)}: ${name}`}
            disabled={commander.busy}
            onClick={() => commander.send({ type: "relicRun.takeCard", step, offer })}
          >
            {t(m.take)}
          </Button>
        )}
      />
      <Leave {...props}>{t(m.takeNone)}</Leave>
    </Panel>
  );
}

export function Shop({ room, ...props }: RoomProps & { room: RoomOf<"shop"> }): ReactNode {
  const t = useTranslate();
  const { config, run, step, commander } = props;
  const relic = relicName(config, room.relic.id, t);
  useCue(room.relicSold ? RELIC_FOUND : undefined);

  function buyButton(name: string, price: number, isSold: boolean, buy: () => void): ReactNode {
    const missing = price - run.gold;
    const label = isSold ? t(m.sold) : t(m.buy, { price });
    const shortfall = !isSold && missing > 0 && t(m.short, { missing });
    return (
      <Button
        look="primary"
        aria-label={[name, label, shortfall].filter(Boolean).join(", ")}
        disabled={isSold || missing > 0 || commander.busy}
        onClick={buy}
        className="flex-col px-1! text-xs!"
      >
        {label}
        {shortfall && <span className="text-[11px] font-normal">{shortfall}</span>}
      </Button>
    );
  }

  return (
    <Panel title={t(nodeNames.shop)} aside={<RunIcon name="shop" className="size-6" />}>
      {relicOnSale(run) && (
        <div className="grid gap-2 border border-warning bg-warning/10 p-2 md:grid-cols-[2fr_1fr] short:grid-cols-[2fr_1fr]">
          <RelicPlate name={relic} relic={room.relic} />
          {buyButton(relic, run.terms.relicPrice, room.relicSold, () =>
            commander.send({ type: "relicRun.buyRelic", step }),
          )}
        </div>
      )}
      <Offers
        config={config}
        cards={room.cards}
        action={(offer, name) =>
          buyButton(name, run.terms.runCardPrice, room.cardsSold.includes(offer), () =>
            commander.send({ type: "relicRun.buyCard", step, offer }),
          )
        }
      />
      <Leave {...props}>{t(m.leave)}</Leave>
    </Panel>
  );
}

export function Rest({ room, ...props }: RoomProps & { room: RoomOf<"rest"> }): ReactNode {
  const t = useTranslate();
  useCue(GAINS.healOnAttack);
  return (
    <Panel title={t(nodeNames.rest)}>
      <PlayStage>
        <RunIcon name="rest" className="mx-auto my-4 size-24 origin-bottom animate-breathe" />
      </PlayStage>
      <p className="text-center">{t(m.rested, { healed: room.healed })}</p>
      <Leave {...props}>{t(m.leave)}</Leave>
    </Panel>
  );
}
