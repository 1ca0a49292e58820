import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import type { EventOf } from "@/lib/game/kernel/definition.ts";
import { MILLION } from "@/lib/game/kernel/schema.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import { GEAR_SLOTS } from "@/lib/game/systems/gear/config.ts";
import { GEAR_PACK_ID, type GearOffer, gearQuoteHash } from "@/lib/game/systems/gear/table.ts";
import { formatChance } from "@/lib/i18n/format.ts";
import { gearMessages as m } from "@/lib/i18n/gear/messages.ts";
import { shopMessages } from "@/lib/i18n/shop/messages.ts";
import { OddsLink, PullButtons } from "../shop/pull-controls.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { BonusTag, GearIcon } from "./gear-icon.tsx";
import { GearReveal } from "./gear-reveal.tsx";

export function GearPackPanel({ game, offer }: { game: Game; offer: GearOffer }): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const { send, busy, error } = useCommand();
  const terms = gearQuoteHash(offer);
  const [knownTerms, setKnownTerms] = useState(terms);
  const [drawn, setDrawn] = useState<EventOf<"gear.drawn">[]>();

  async function pull(count: 1 | 10): Promise<void> {
    const outcome = await send({ type: "gear.pull", count, terms });
    if (!outcome) return;
    setKnownTerms(terms);
    setDrawn(eventsOf(outcome.events, "gear.drawn"));
  }

  return (
    <Panel id={GEAR_PACK_ID} title={t(m.pack)} aside={<OddsLink packId={GEAR_PACK_ID} />} className="scroll-mt-16">
      <ul className="flex flex-wrap gap-x-3 gap-y-1 text-xs">
        {offer.table.map(({ bonus, rate }) => (
          <li key={bonus}>
            <BonusTag bonus={bonus} /> {formatChance(rate / MILLION, locale)}
          </li>
        ))}
      </ul>
      <div className="mt-auto flex items-center gap-1">
        {GEAR_SLOTS.map((slot, index) => (
          <GearIcon key={slot} slot={slot} bonus={index + 1} />
        ))}
        <p className="pl-2 text-xs text-body">{t(m.pitch)}</p>
      </div>
      <PullButtons game={game} prices={offer} busy={busy} onPull={pull} />
      {terms !== knownTerms && !error && <Notice tone="warning">{t(shopMessages.termsChanged)}</Notice>}
      <ErrorNotice error={error} />
      {drawn && <GearReveal config={game.config} drawn={drawn} onClose={() => setDrawn(undefined)} />}
    </Panel>
  );
}
