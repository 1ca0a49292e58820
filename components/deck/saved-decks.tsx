import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { DECK_SIZE } from "@/lib/game/engine/card.ts";
import { range } from "@/lib/game/kernel/lists.ts";
import { deckPower } from "@/lib/game/systems/deck/deck.ts";
import { SAVED_DECKS, type SavedDeck } from "@/lib/game/systems/deck/saved.ts";
import { ownedFighters } from "@/lib/game/systems/growth/bonuses.ts";
import { cardMessages } from "@/lib/i18n/cards/messages.ts";
import { deckMessages as m } from "@/lib/i18n/deck/messages.ts";
import { CardTile } from "../cards/card-tile.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";

interface Change {
  cardIds: SavedDeck;
  replaces: SavedDeck;
}

function SavedPlace({ game: { player, config }, index }: { game: Game; index: number }): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const [asking, setAsking] = useState<Change>();
  const saved = player.savedDecks[index];
  const fighters = ownedFighters(player, config, saved ?? []);
  const complete = fighters.length === DECK_SIZE;
  const inUse = saved?.join() === player.deck.join();
  const number = index + 1;

  function save(change: Change): void {
    setAsking(undefined);
    send({ type: "deck.save", index, ...change });
  }

  return (
    <Panel
      title={t(m.savedDeck, { number })}
      aside={complete && <b>{t(cardMessages.power, { power: deckPower(fighters) })}</b>}
    >
      {saved ? (
        <>
          <div className="grid grid-cols-5 gap-1.5">
            {fighters.map((fighter) => (
              <CardTile key={fighter.cardId} config={config} fighter={fighter} />
            ))}
          </div>
          {!complete && <Notice tone="warning">{t(m.incomplete)}</Notice>}
          <div className="grid grid-cols-3 gap-2 *:px-1">
            <Button
              look="primary"
              disabled={busy || inUse || !complete}
              onClick={() => send({ type: "deck.set", cardIds: saved })}
            >
              {t(inUse ? m.inUse : m.use)}
            </Button>
            <Button disabled={busy || inUse} onClick={() => setAsking({ cardIds: player.deck, replaces: saved })}>
              {t(m.replace)}
            </Button>
            <Button disabled={busy} onClick={() => setAsking({ cardIds: null, replaces: saved })}>
              {t(m.clear)}
            </Button>
          </div>
        </>
      ) : (
        <Button disabled={busy} onClick={() => save({ cardIds: player.deck, replaces: null })}>
          {t(m.save)}
        </Button>
      )}
      <ErrorNotice error={error} />
      {asking && (
        <Confirm
          title={t(asking.cardIds ? m.replace : m.clear)}
          onClose={() => setAsking(undefined)}
          onConfirm={() => save(asking)}
        >
          {t(asking.cardIds ? m.replaceWarning : m.clearWarning, { number })}
        </Confirm>
      )}
    </Panel>
  );
}

export function SavedDecks({ game, onClose }: { game: Game; onClose(): void }): ReactNode {
  const t = useTranslate();
  return (
    <Dialog title={t(m.savedDecks)} onClose={onClose}>
      {range(SAVED_DECKS).map((index) => (
        <SavedPlace key={index} game={game} index={index} />
      ))}
      <p className="text-xs text-body">{t(m.savedHint)}</p>
    </Dialog>
  );
}
