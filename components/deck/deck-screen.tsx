"use client";

import { DndContext, type DragEndEvent, DragOverlay, pointerWithin } from "@dnd-kit/core";
import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { power } from "@/lib/game/engine/card.ts";
import { collectionProgress, copiesOf, ownedCardIds } from "@/lib/game/systems/collection/collection.ts";
import { deckPower, withCardInSlot } from "@/lib/game/systems/deck/deck.ts";
import { ownedFighters } from "@/lib/game/systems/growth/bonuses.ts";
import { cardMessages } from "@/lib/i18n/cards/messages.ts";
import { deckMessages as m } from "@/lib/i18n/deck/messages.ts";
import { CardFace } from "../cards/card-face.tsx";
import { cardName } from "../cards/describe.ts";
import { WithGame } from "../shell/with-game.tsx";
import { ButtonLink } from "../ui/button.tsx";
import { useDragging } from "../ui/dragging.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { PageTitle, Panel } from "../ui/panel.tsx";
import { CardDetails } from "./card-details.tsx";
import { DeckSlot, OwnedCard } from "./deck-cards.tsx";
import { DeckTools } from "./deck-tools.tsx";
import { useDeckEditor } from "./use-deck-editor.ts";

function Deck(game: Game): ReactNode {
  const { player, config } = game;
  const t = useTranslate();
  const { deck, selection, error, tap, place } = useDeckEditor(player.deck);
  const [draggedId, setDraggedId] = useState<number>();
  const dragging = useDragging();

  const owned = ownedFighters(player, config, ownedCardIds(player.cards)).sort(
    (a, b) => power(b.stats) - power(a.stats),
  );
  const moving = owned.find(({ cardId }) => cardId === (draggedId ?? selection?.cardId));
  const powerOf = (cardIds: number[]): number => deckPower(ownedFighters(player, config, cardIds));
  const changeAt = (slot: number): number | undefined =>
    moving && !deck.includes(moving.cardId)
      ? powerOf(withCardInSlot(deck, moving.cardId, slot)) - powerOf(deck)
      : undefined;
  const instruction = selection
    ? t(selection.slot === undefined ? m.pickSlot : m.pickCard, { name: cardName(config, selection.cardId, t) })
    : t(m.hint);

  function drop({ over }: DragEndEvent): void {
    if (over && draggedId !== undefined) place(draggedId, Number(over.id));
    setDraggedId(undefined);
  }

  return (
    <DndContext
      {...dragging}
      collisionDetection={pointerWithin}
      onDragStart={({ active }) => setDraggedId(active.data.current?.cardId)}
      onDragEnd={drop}
      onDragCancel={() => setDraggedId(undefined)}
    >
      <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[5fr_6fr] lg:gap-6">
        <div className="sticky top-12 z-10 -mx-3 flex flex-col gap-2 border-b bg-canvas px-3 pt-1 lg:top-18 lg:mx-0 lg:border-0 lg:p-0 sideways:static">
          <div className="flex items-baseline justify-between">
            <PageTitle>{t(m.title)}</PageTitle>
            <b data-testid="power" className="text-base">
              {t(cardMessages.power, { power: powerOf(deck) })}
            </b>
          </div>
          <ul aria-label={t(m.title)} className="grid grid-cols-5 gap-1.5 lg:grid-cols-3 lg:gap-3">
            {ownedFighters(player, config, deck).map((fighter) => {
              const slot = deck.indexOf(fighter.cardId);
              return (
                <DeckSlot
                  key={slot}
                  slot={slot}
                  config={config}
                  fighter={fighter}
                  change={changeAt(slot)}
                  selected={selection?.slot === slot}
                  onClick={() => tap({ cardId: fighter.cardId, slot })}
                />
              );
            })}
          </ul>
          <div className="flex items-start gap-2 pb-1">
            <div role="status" className="min-h-14 flex-1 text-xs">
              <p className="font-bold">{instruction}</p>
              {moving ? (
                <CardDetails config={config} fighter={moving} />
              ) : (
                player.battle?.result === null && <p className="text-body">{t(m.battleKeepsHand)}</p>
              )}
            </div>
            {selection && (
              <ButtonLink href={`/hero?card=${selection.cardId}`} className="shrink-0">
                {t(m.toHero)}
              </ButtonLink>
            )}
          </div>
          <ErrorNotice error={error} />
        </div>
        <div className="flex min-w-0 flex-col gap-3">
          <DeckTools {...game} />
          <Panel title={t(m.collection, collectionProgress(player.cards, config))}>
            <ul className="grid grid-cols-4 gap-x-2 gap-y-3 sm:grid-cols-6 lg:grid-cols-5">
              {owned.map((fighter) => (
                <OwnedCard
                  key={fighter.cardId}
                  config={config}
                  fighter={fighter}
                  copies={copiesOf(player.cards, fighter.cardId)}
                  inDeck={deck.includes(fighter.cardId)}
                  selected={selection?.cardId === fighter.cardId && selection.slot === undefined}
                  onClick={() => tap({ cardId: fighter.cardId })}
                />
              ))}
            </ul>
            <ButtonLink href="/shop">{t(m.getMore)}</ButtonLink>
          </Panel>
        </div>
      </div>
      <DragOverlay dropAnimation={null}>
        {draggedId !== undefined && moving && <CardFace config={config} fighter={moving} />}
      </DragOverlay>
    </DndContext>
  );
}

export function DeckScreen(): ReactNode {
  return <WithGame screen={Deck} />;
}
