import { type ReactNode, useState } from "react";
import { type Game, useGame } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { sum } from "@/lib/game/kernel/lists.ts";
import type { Catalogue } from "@/lib/game/systems/cards/catalogue.ts";
import { type Upgrade, withSwaps } from "@/lib/game/systems/deck/best.ts";
import { deckLender } from "@/lib/game/systems/deck/by-format.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { tallyDeck } from "@/lib/game/systems/formats/costs.ts";
import { CLASSIC_ID, STANDARD_ID } from "@/lib/game/systems/formats/ids.ts";
import { findFormat } from "@/lib/game/systems/formats/offer.ts";
import { deckMessages as m } from "@/lib/i18n/deck/messages.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { SwapLine } from "./swap-line.tsx";

/** Standard, if it borrows the Classic deck and would take it before these swaps but not after. */
function formatOutgrown({ player, config }: Game, upgrades: Upgrade[]): Format | undefined {
  const standard = findFormat(config, STANDARD_ID);
  if (!standard || deckLender(player, STANDARD_ID) !== CLASSIC_ID) return undefined;
  const fits = (deck: number[]): boolean => tallyDeck(config, standard, deck).fits;
  return fits(player.deck) && !fits(withSwaps(player.deck, upgrades)) ? standard : undefined;
}

/** Power decides nothing where costs count, so the offer is for the Classic deck alone. */
export function UpgradeOffer({ config, upgrades }: { config: Catalogue; upgrades: Upgrade[] }): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const [taken, setTaken] = useState(false);
  const { game } = useGame();
  const outgrown = game && formatOutgrown(game, upgrades);
  const gain = sum(upgrades.map((upgrade) => upgrade.gain));

  async function accept(): Promise<void> {
    const swaps = upgrades.map(({ leaves, joins }) => ({ leaves, joins }));
    if (await send({ type: "deck.swap", swaps })) setTaken(true);
  }

  return (
    <section aria-label={t(m.offer)} className="flex w-full max-w-md flex-col gap-2 bg-canvas p-2 text-xs text-ink">
      <div>
        {upgrades.map((upgrade) => (
          <SwapLine key={upgrade.joins} config={config} swap={upgrade}>
            <b className="w-7 text-right text-success-deep">+{upgrade.gain}</b>
          </SwapLine>
        ))}
      </div>
      <ErrorNotice error={error} />
      {taken ? (
        <Notice tone="success">{t(m.upgraded, { gain })}</Notice>
      ) : (
        <Button look="primary" disabled={busy} onClick={accept} className="flex-col">
          {t(m.upgrade, { gain })}{" "}
          {outgrown && <small className="text-[11px]">{t(m.outgrows, { format: t(outgrown.name) })}</small>}
        </Button>
      )}
    </section>
  );
}
