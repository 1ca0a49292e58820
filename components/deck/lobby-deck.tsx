import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { deckPower } from "@/lib/game/systems/deck/deck.ts";
import { CLASSIC_ID } from "@/lib/game/systems/formats/ids.ts";
import { ownedFighters } from "@/lib/game/systems/growth/bonuses.ts";
import { cardMessages } from "@/lib/i18n/cards/messages.ts";
import { lobbyMessages as m } from "@/lib/i18n/shell/lobby.ts";
import { CardTile } from "../cards/card-tile.tsx";
import { useChosenFormat } from "../lobby/chosen-format.ts";
import { useLazy } from "../shell/use-lazy.ts";
import { ButtonLink } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";

/** Costs and traits are downloaded only by whoever has chosen a format other than Classic. */
export function LobbyDeck(game: Game): ReactNode {
  const t = useTranslate();
  const { player, config } = game;
  const isClassic = useChosenFormat()[0] === CLASSIC_ID;
  const summary = useLazy(!isClassic, () => import("./deck-summary.tsx"));
  if (!isClassic) return summary && <summary.DeckSummary {...game} />;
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
