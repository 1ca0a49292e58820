import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { power } from "@/lib/game/engine/card.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { ExpeditionRegion } from "@/lib/game/modes/expedition/config.ts";
import { rankedFor, tieTo } from "@/lib/game/modes/expedition/haul.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { withCardInSlot } from "@/lib/game/systems/deck/deck.ts";
import { expeditionMessages as m } from "@/lib/i18n/expedition/messages.ts";
import { CardTile } from "../../cards/card-tile.tsx";
import { cardName } from "../../cards/describe.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Panel } from "../../ui/panel.tsx";

function Member({
  config,
  region,
  fighter,
}: {
  config: Config;
  region: ExpeditionRegion;
  fighter: Fighter;
}): ReactNode {
  const t = useTranslate();
  const tie = tieTo(config, region, fighter.cardId);
  return (
    <CardTile config={config} fighter={fighter}>
      <span className="text-body">{t(m.power, { power: power(fighter.stats) })}</span>
      {tie && <b className="text-success-deep">{t(m[tie])}</b>}
    </CardTile>
  );
}

interface PartyPanelProps {
  game: Game;
  region: ExpeditionRegion;
  party: Fighter[];
  onChange(cardIds: number[]): void;
  onPickBest(): void;
}

export function PartyPanel({
  game: { player, config },
  region,
  party,
  onChange,
  onPickBest,
}: PartyPanelProps): ReactNode {
  const t = useTranslate();
  const [changing, setChanging] = useState<number>();
  const cardIds = party.map(({ cardId }) => cardId);
  const changeLabel = (cardId: number): string => t(m.change, { name: cardName(config, cardId, t) });
  const slots = party.map((fighter, slot) => ({ fighter, slot }));

  function swap(leaving: number, joining: number): void {
    onChange(withCardInSlot(cardIds, joining, cardIds.indexOf(leaving)));
    setChanging(undefined);
  }

  return (
    <Panel title={t(m.party)} aside={<Button onClick={onPickBest}>{t(m.pickBest)}</Button>}>
      <div className="grid grid-cols-5 items-start gap-1">
        {slots.map(({ fighter, slot }) => (
          <button
            key={slot}
            type="button"
            aria-label={changeLabel(fighter.cardId)}
            onClick={() => setChanging(fighter.cardId)}
          >
            <Member config={config} region={region} fighter={fighter} />
          </button>
        ))}
      </div>
      <p className="text-xs text-mute">{t(m.cardsStay)}</p>
      {changing !== undefined && (
        <Dialog title={changeLabel(changing)} onClose={() => setChanging(undefined)}>
          <div className="grid grid-cols-4 items-start gap-2 sm:grid-cols-6">
            {rankedFor(player, config, region).map((fighter) => (
              <button
                key={fighter.cardId}
                type="button"
                disabled={cardIds.includes(fighter.cardId)}
                onClick={() => swap(changing, fighter.cardId)}
                className="disabled:opacity-40"
              >
                <Member config={config} region={region} fighter={fighter} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </Panel>
  );
}
