import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { deckFor } from "@/lib/game/systems/deck/by-format.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { formatOrSuccessor } from "@/lib/game/systems/formats/offer.ts";
import { lobbyMessages as m } from "@/lib/i18n/shell/lobby.ts";
import { deckPathFor } from "../battle/deck-path.ts";
import { useChosenFormat } from "../lobby/chosen-format.ts";
import { ButtonLink } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { DeckRow, DeckTotal } from "./deck-row.tsx";

/** The deck of a mode's format, or else of the one that the player has chosen to battle in. */
export function DeckSummary(game: Game & { format?: Format }): ReactNode {
  const t = useTranslate();
  const [chosen] = useChosenFormat();
  const format = game.format ?? formatOrSuccessor(game, chosen);
  const deck = { game, format, cardIds: deckFor(game.player, format.id) };
  return (
    <Panel title={t(m.myDeck)} aside={<DeckTotal {...deck} />}>
      <DeckRow {...deck} />
      <ButtonLink href={deckPathFor(format.id)}>{t(m.editDeck)}</ButtonLink>
    </Panel>
  );
}
