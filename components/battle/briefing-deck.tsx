// The player's deck for a mode's format, before the battle is dealt.

import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { isRefusal } from "@/lib/game/kernel/refusal.ts";
import { formatHand } from "@/lib/game/systems/battle/hands.ts";
import { type Fighter, findCard } from "@/lib/game/systems/cards/catalogue.ts";
import { deckFor } from "@/lib/game/systems/deck/by-format.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { CLASSIC_ID } from "@/lib/game/systems/formats/ids.ts";
import { matchupMessages as m } from "@/lib/i18n/battle/matchup.ts";
import { factionNames } from "@/lib/i18n/cards/messages.ts";
import { readyingMessages } from "@/lib/i18n/deck/readying.ts";
import { formatsRefusals } from "@/lib/i18n/formats/refusals.ts";
import { joinSentences } from "@/lib/i18n/sentences.ts";
import { deckInFormat } from "../deck/playing-cards.ts";
import { Repair } from "../deck/repair.tsx";
import { ButtonLink } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { deckPathFor } from "./deck-path.ts";

/** As `formatHand` would deal it, also when that refuses. */
export function briefedHand(game: Game, format: Format): Fighter[] {
  return deckInFormat({ game, format }, deckFor(game.player, format.id));
}

/** Stands in for the button that starts a battle while the deck does not fit: what it lacks, and one tap to mend it. */
export function DeckGate({ game, format, children }: { game: Game; format: Format; children: ReactNode }): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const hand = formatHand(game.player, game.config, format);
  if (format.id === CLASSIC_ID || !isRefusal(hand)) return children;
  const deck = deckFor(game.player, format.id);
  const { requiredTrait: faction, traitFrom: count } = format;
  const held = deck.filter((cardId) => findCard(game.config, cardId)?.element === faction).length;
  const faults = [
    hand.code === "deck_over_cap"
      ? t(formatsRefusals.deck_over_cap, hand.params)
      : hand.code !== "deck_lacks_trait" && t(m.cardGone),
    faction && held < count && t(readyingMessages.needsTrait, { count, held, faction: t(factionNames[faction]) }),
  ];
  return (
    // The button stands above its swaps, where a phone shows it.
    <div className="grid gap-1 [&_button]:order-first">
      <p role="status" className="text-xs text-danger-deep">
        {joinSentences(faults)}
      </p>
      <Repair
        game={game}
        format={format}
        cardIds={deck}
        label={t(readyingMessages.fix)}
        disabled={busy}
        onAccept={(cardIds) => send({ type: "deck.set", format: format.id, cardIds })}
      />
      <ErrorNotice error={error} />
      <ButtonLink href={deckPathFor(format.id, faction)}>{t(m.fixDeck, { format: t(format.name) })}</ButtonLink>
    </div>
  );
}
