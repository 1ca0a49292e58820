import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { bestDeck } from "@/lib/game/systems/deck/best.ts";
import { deckPower } from "@/lib/game/systems/deck/deck.ts";
import { SAVED_DECKS } from "@/lib/game/systems/deck/saved.ts";
import { ownedFighters } from "@/lib/game/systems/growth/bonuses.ts";
import { deckMessages as m } from "@/lib/i18n/deck/messages.ts";
import { Button, ButtonLink } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { SavedDecks } from "./saved-decks.tsx";

export function DeckTools(game: Game): ReactNode {
  const t = useTranslate();
  const { player, config } = game;
  const { send, busy, error } = useCommand();
  const [showsSaved, setShowsSaved] = useState(false);
  const best = bestDeck(player, config);
  const gain = deckPower(ownedFighters(player, config, best)) - deckPower(ownedFighters(player, config, player.deck));
  return (
    <>
      <div className="grid grid-cols-3 gap-2">
        <Button
          look="primary"
          disabled={busy || gain === 0}
          onClick={() => send({ type: "deck.set", cardIds: best })}
          className="flex-col px-1!"
        >
          {t(m.best)} <small className="text-[11px]">{gain > 0 ? t(m.gain, { gain }) : t(m.inUse)}</small>
        </Button>
        <Button onClick={() => setShowsSaved(true)} className="flex-col px-1!">
          {t(m.savedDecks)}{" "}
          <small className="text-[11px]">
            {player.savedDecks.filter(Boolean).length} / {SAVED_DECKS}
          </small>
        </Button>
        <ButtonLink href="/workshop">{t(m.workshop)}</ButtonLink>
      </div>
      <ErrorNotice error={error} />
      {showsSaved && <SavedDecks game={game} onClose={() => setShowsSaved(false)} />}
    </>
  );
}
