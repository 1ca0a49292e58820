import { type ReactNode, useState } from "react";
import { usePlayedGuestGame } from "@/lib/client/account/carry-over.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { Refused } from "@/lib/client/refused.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { isRefusal } from "@/lib/game/kernel/refusal.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import type { GuestSave } from "@/lib/game/play/carry-over.ts";
import { previewCarryOver } from "@/lib/game/play/carry-over-preview.ts";
import type { CarryOverReport } from "@/lib/game/systems/carry-over/events.ts";
import { carryOverMessages as m } from "@/lib/i18n/carry-over/messages.ts";
import { Button, ButtonLink } from "../ui/button.tsx";
import { Gauge } from "../ui/gauge.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { CarriedCards } from "./carried-cards.tsx";
import { BroughtList, LeftList, PaidTwiceList } from "./carried-lists.tsx";

interface OfferProps extends Game {
  save: GuestSave;
  /** Where a player who puts it off goes. */
  laterHref: string;
  onCarried(carried: CarryOverReport | undefined): void;
}

/** The preview comes from the same function that the server then runs. */
function Offer({ player, config, now, save, laterHref, onCarried }: OfferProps): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const preview = previewCarryOver(player, save, { config, now });
  if (isRefusal(preview)) return <ErrorNotice error={new Refused("save_damaged", preview.params)} />;
  const { carried, balance } = preview;
  const value = carried.value + carried.progressValue;
  const worth = t(m.worth, { value, allowance: config.carry.allowance });

  async function confirm(): Promise<void> {
    const outcome = await send({ type: "carry.guest", ...save, value: carried.value });
    if (outcome) onCarried(eventsOf(outcome.events, "carry.done")[0]);
  }

  return (
    <Panel title={t(m.title)} className="border-accent">
      <p className="text-[13px] text-body">{t(m.intro)}</p>
      <p className="font-bold">{t(m.balance, { before: player.balance, after: balance })}</p>
      <ErrorNotice error={error} />
      <div className="grid grid-cols-[1fr_auto] gap-2">
        <Button look="primary" disabled={busy} onClick={confirm}>
          {t(m.confirm)}
        </Button>
        <ButtonLink href={laterHref}>{t(m.later)}</ButtonLink>
      </div>
      <PaidTwiceList carried={carried} />
      <LeftList config={config} carried={carried} />
      <BroughtList carried={carried} />
      <p className="text-xs">{worth}</p>
      <Gauge label={worth} value={value} max={config.carry.allowance} />
      <CarriedCards config={config} cards={carried.cards} />
    </Panel>
  );
}

function Receipt({ config, carried }: { config: Config; carried: CarryOverReport }): ReactNode {
  const t = useTranslate();
  return (
    <>
      <Notice tone="success">{t(carried.left.length > 0 ? m.doneExcept : m.done)}</Notice>
      <LeftList config={config} carried={carried} />
    </>
  );
}

/** Offers this browser's guest game to an account that has not taken one, and then says how that went. */
export function CarryOverPanel({ laterHref, ...game }: Game & { laterHref: string }): ReactNode {
  const save = usePlayedGuestGame();
  const [carried, setCarried] = useState<CarryOverReport>();
  if (carried) return <Receipt config={game.config} carried={carried} />;
  return save && game.player.welcome && <Offer {...game} save={save} laterHref={laterHref} onCarried={setCarried} />;
}
