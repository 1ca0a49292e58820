import { type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { range } from "@/lib/game/kernel/lists.ts";
import { SAVED_DECKS, type SavedDeck } from "@/lib/game/systems/deck/saved.ts";
import { deckMessages as m } from "@/lib/i18n/deck/messages.ts";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { DeckOffer } from "./deck-offer.tsx";
import { type DeckProps, DeckTotal } from "./deck-row.tsx";

interface Change {
  cardIds: SavedDeck;
  replaces: SavedDeck;
}

function SavedPlace({ cardIds, index, ...place }: DeckProps & { index: number }): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const [asking, setAsking] = useState<Change>();
  const saved = place.game.player.savedDecks[index];
  const isShown = saved?.join() === cardIds.join();
  const number = index + 1;

  function save(change: Change): void {
    setAsking(undefined);
    send({ type: "deck.save", index, ...change });
  }

  return (
    <Panel title={t(m.savedDeck, { number })} aside={saved && <DeckTotal {...place} cardIds={saved} />}>
      {saved ? (
        <>
          <DeckOffer {...place} cardIds={saved} />
          <div className="grid grid-cols-2 gap-2">
            <Button disabled={busy || isShown} onClick={() => setAsking({ cardIds, replaces: saved })}>
              {t(m.replace)}
            </Button>
            <Button disabled={busy} onClick={() => setAsking({ cardIds: null, replaces: saved })}>
              {t(m.clear)}
            </Button>
          </div>
        </>
      ) : (
        <Button disabled={busy} onClick={() => save({ cardIds, replaces: null })}>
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

export function SavedDecks({ onClose, ...deck }: DeckProps & { onClose(): void }): ReactNode {
  const t = useTranslate();
  return (
    <Dialog title={`${t(m.savedDecks)}: ${t(deck.format.name)}`} onClose={onClose}>
      {range(SAVED_DECKS).map((index) => (
        <SavedPlace key={index} {...deck} index={index} />
      ))}
      <p className="text-xs text-body">{t(m.savedHint)}</p>
    </Dialog>
  );
}
