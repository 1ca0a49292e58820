import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { deckFor } from "@/lib/game/systems/deck/by-format.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { CLASSIC_FORMAT } from "@/lib/game/systems/formats/offer.ts";
import { lobbyMessages as m } from "@/lib/i18n/shell/lobby.ts";
import { deckPathFor } from "../battle/deck-path.ts";
import { ButtonLink } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { DeckRow, DeckTotal } from "./deck-row.tsx";

export function DeckSummary({ format = CLASSIC_FORMAT, ...game }: Game & { format?: Format }): ReactNode {
  const t = useTranslate();
  const deck = { game, format, cardIds: deckFor(game.player, format.id) };
  return (
    <Panel title={t(m.myDeck)} aside={<DeckTotal {...deck} />}>
      <DeckRow {...deck} />
      <ButtonLink href={deckPathFor(format.id)}>{t(m.editDeck)}</ButtonLink>
    </Panel>
  );
}
