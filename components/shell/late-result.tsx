import { type ReactNode, useEffect, useState } from "react";
import { useGame } from "@/lib/client/game.ts";
import { gameIdOf } from "@/lib/client/game-change.ts";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import { type LateResult, lateResults } from "@/lib/client/late-results.ts";
import type { Config, GameEvent } from "@/lib/game/kernel/definition.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import { isEmpty } from "@/lib/game/systems/bundle/bundle.ts";
import { nameOfItem } from "@/lib/game/systems/loadout/catalogue.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { lateResultMessages as m } from "@/lib/i18n/shell/late-result.ts";
import { shopMessages } from "@/lib/i18n/shop/messages.ts";
import { ledgerReasonNames } from "@/lib/i18n/wallet/ledger.ts";
import { dismantleMessages } from "@/lib/i18n/workshop/messages.ts";
import { BundleList } from "../bundle/bundle-list.tsx";
import { cardName } from "../cards/describe.ts";
import { gearName } from "../gear/describe.ts";
import { GearReveal } from "../gear/gear-reveal.tsx";
import { skinName } from "../hero/skin-sample.tsx";
import { PackOpening } from "../shop/pack-opening.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

/** Nothing for an event whose whole effect is plain from the state, such as a move or a changed deck. */
function describe(event: GameEvent, config: Config, t: Translate): ReactNode {
  const received = (name: string, { count }: { count?: number }): string =>
    t(m.received, { name: count ? `${name} ×${count}` : name });
  switch (event.type) {
    case "ledger": {
      const amount = t(frameMessages.sns, { amount: Math.abs(event.amount) });
      return `${t(ledgerReasonNames[event.reason])}: ${event.amount < 0 ? "−" : "+"}${amount}`;
    }
    case "puzzle.answered":
      return t(event.solved ? m.puzzleSolved : m.puzzleMissed);
    case "puzzle.rated":
      return t(m.puzzleRated, { rating: event.rating });
    case "minigame.finished":
      return t(m.scored, { score: event.score });
    case "cards.dismantled":
      return t(dismantleMessages.done, { count: event.count, pay: event.pay });
    case "card.awarded":
      return received(cardName(config, event.cardId, t), event);
    case "gear.awarded":
      return received(gearName(config, event.gearId, t), event);
    case "skin.awarded":
      return received(skinName(config, event.skinId, t), event);
    case "item.awarded":
      return received(t(nameOfItem(config, event.itemId)), event);
    case "hero.cared":
      return t(m.cared, { name: cardName(config, event.cardId, t), gain: event.affinityGain });
    case "hero.levelled":
      return t(m.levelled, { name: cardName(config, event.cardId, t), level: event.level });
    case "goods.moved":
      return (
        event.reason === "mail" && !isEmpty(event.goods) && <BundleList config={config} bundle={event.goods} large />
      );
    default:
      return undefined;
  }
}

function dismiss(result: LateResult): void {
  lateResults.set(lateResults.get().filter((other) => other !== result));
}

/** Says what a command did whose own screen is gone, and then opens whatever it drew. */
export function LateResultDialog({ result, path }: { result: LateResult; path: string }): ReactNode {
  const t = useTranslate();
  const { game } = useGame();
  const [opened, setOpened] = useState<LateResult>();
  const { events, refusal } = result;
  const cards = [...eventsOf(events, "draw"), ...eventsOf(events, "cards.fused")];
  const gear = eventsOf(events, "gear.drawn");
  const hasDraws = cards.length + gear.length > 0;
  const lines = game ? events.map((event) => describe(event, game.config, t)).filter(Boolean) : [];
  const isOnScreen = path === "/battle" && eventsOf(events, "battle.ended").length > 0;
  const isNews = Boolean(refusal) || hasDraws || (lines.length > 0 && !isOnScreen);
  const isIdle = game && !(isNews && gameIdOf(game.player) === result.gameId);
  useEffect(() => {
    if (isIdle) dismiss(result);
  }, [isIdle, result]);
  if (!game || isIdle) return null;

  const close = (): void => dismiss(result);
  if (opened === result && cards.length > 0) return <PackOpening config={game.config} draws={cards} onClose={close} />;
  if (opened === result) return <GearReveal config={game.config} drawn={gear} onClose={close} />;
  const goOn = hasDraws ? () => setOpened(result) : close;
  return (
    <Dialog key={lateResults.get().length} title={t(refusal ? m.refused : m.completed)} onClose={goOn}>
      <ErrorNotice error={refusal ?? null} />
      {[...lines.entries()].map(([place, line]) => (
        <div key={place}>{line}</div>
      ))}
      <Button look="primary" onClick={goOn}>
        {t(hasDraws ? m.reveal : shopMessages.done)}
      </Button>
    </Dialog>
  );
}
