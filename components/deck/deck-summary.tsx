import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { deckPower } from "@/lib/game/systems/deck/deck.ts";
import { ownedFighters } from "@/lib/game/systems/growth/bonuses.ts";
import { cardMessages } from "@/lib/i18n/cards/messages.ts";
import { lobbyMessages as m } from "@/lib/i18n/shell/lobby.ts";
import { CardTile } from "../cards/card-tile.tsx";
import { ButtonLink } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";

export function DeckSummary({ player, config }: Game): ReactNode {
  const t = useTranslate();
  const deck = ownedFighters(player, config, player.deck);
  return (
    <Panel title={t(m.myDeck)} aside={<b>{t(cardMessages.power, { power: deckPower(deck) })}</b>}>
      <div className="grid grid-cols-5 gap-1.5">
        {deck.map((fighter) => (
          <CardTile key={fighter.cardId} config={config} fighter={fighter} />
        ))}
      </div>
      <ButtonLink href="/deck">{t(m.editDeck)}</ButtonLink>
    </Panel>
  );
}
