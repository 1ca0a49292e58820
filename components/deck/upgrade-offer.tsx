import { type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { sum } from "@/lib/game/kernel/lists.ts";
import type { Catalogue } from "@/lib/game/systems/cards/catalogue.ts";
import type { Upgrade } from "@/lib/game/systems/deck/best.ts";
import { deckMessages as m } from "@/lib/i18n/deck/messages.ts";
import { CardArt } from "../cards/card-face.tsx";
import { cardName } from "../cards/describe.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";

export function UpgradeOffer({ config, upgrades }: { config: Catalogue; upgrades: Upgrade[] }): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const [taken, setTaken] = useState(false);
  const gain = sum(upgrades.map((upgrade) => upgrade.gain));

  async function accept(): Promise<void> {
    const swaps = upgrades.map(({ leaves, joins }) => ({ leaves, joins }));
    if (await send({ type: "deck.swap", swaps })) setTaken(true);
  }

  const named = (cardId: number): ReactNode => (
    <span className="flex min-w-0 flex-1 items-center gap-1">
      <CardArt config={config} cardId={cardId} className="w-6 shrink-0 short:w-5" />
      <span className="leading-tight short:tracking-tighter">{cardName(config, cardId, t)}</span>
    </span>
  );

  return (
    <section aria-label={t(m.offer)} className="flex w-full max-w-md flex-col gap-2 bg-canvas p-2 text-xs text-ink">
      <div>
        {upgrades.map((upgrade) => (
          <p key={upgrade.joins} className="flex items-center gap-2">
            {named(upgrade.leaves)} → {named(upgrade.joins)}
            <b className="w-7 text-right text-success-deep">+{upgrade.gain}</b>
          </p>
        ))}
      </div>
      <ErrorNotice error={error} />
      {taken ? (
        <Notice tone="success">{t(m.upgraded, { gain })}</Notice>
      ) : (
        <Button look="primary" disabled={busy} onClick={accept}>
          {t(m.upgrade, { gain })}
        </Button>
      )}
    </section>
  );
}
