import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { deckPower } from "@/lib/game/systems/deck/deck.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { cardMessages } from "@/lib/i18n/cards/messages.ts";
import { lobbyMessages as m } from "@/lib/i18n/shell/lobby.ts";
import { ButtonLink } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { briefedHand } from "./briefing-deck.tsx";
import { deckPathFor } from "./deck-path.ts";
import { LineUp } from "./matchup.tsx";

export function FormatDeckPanel({ game, format }: { game: Game; format: Format }): ReactNode {
  const t = useTranslate();
  const hand = briefedHand(game, format);
  return (
    <Panel title={t(m.myDeck)} aside={<b>{t(cardMessages.power, { power: deckPower(hand) })}</b>}>
      <LineUp config={game.config} format={format} label={t(m.myDeck)} hand={hand} />
      <ButtonLink href={deckPathFor(format.id)}>{t(m.editDeck)}</ButtonLink>
    </Panel>
  );
}
