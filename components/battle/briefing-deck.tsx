// The player's deck for a mode's format, before the battle is dealt.

import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { isRefusal } from "@/lib/game/kernel/refusal.ts";
import { formatHand } from "@/lib/game/systems/battle/hands.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { deckFor } from "@/lib/game/systems/deck/by-format.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { CLASSIC_ID } from "@/lib/game/systems/formats/ids.ts";
import { matchupMessages as m } from "@/lib/i18n/battle/matchup.ts";
import { formatsRefusals } from "@/lib/i18n/formats/refusals.ts";
import { deckInFormat } from "../deck/playing-cards.ts";
import { ButtonLink } from "../ui/button.tsx";
import { deckPathFor } from "./deck-path.ts";

/** As `formatHand` would deal it, also when that refuses. */
export function briefedHand(game: Game, format: Format): Fighter[] {
  return deckInFormat({ game, format }, deckFor(game.player, format.id));
}

/** Stands in for the button that starts a battle while the deck does not fit, and leads to the deck. */
export function DeckGate({ game, format, children }: { game: Game; format: Format; children: ReactNode }): ReactNode {
  const t = useTranslate();
  const hand = formatHand(game.player, game.config, format);
  if (format.id === CLASSIC_ID || !isRefusal(hand)) return children;
  return (
    <div className="grid gap-1">
      <p role="status" className="text-xs text-danger-deep">
        {hand.code === "deck_over_cap" ? t(formatsRefusals.deck_over_cap, hand.params) : t(m.cardGone)}
      </p>
      <ButtonLink look="primary" href={deckPathFor(format.id)}>
        {t(m.fixDeck, { format: t(format.name) })}
      </ButtonLink>
    </div>
  );
}
