import { useDraggable, useDroppable } from "@dnd-kit/core";
import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { power } from "@/lib/game/engine/card.ts";
import type { Catalogue, Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { copiesOf } from "@/lib/game/systems/collection/collection.ts";
import { deckPower, withCardInSlot } from "@/lib/game/systems/deck/deck.ts";
import { tallyDeck } from "@/lib/game/systems/formats/costs.ts";
import { deckMessages as m } from "@/lib/i18n/deck/messages.ts";
import { CardTile } from "../cards/card-tile.tsx";
import { classes } from "../ui/classes.ts";
import { type DeckProps, NotOwned } from "./deck-row.tsx";
import { deckInFormat } from "./playing-cards.ts";

interface PickableProps {
  config: Catalogue;
  fighter: Fighter;
  cost: number | undefined;
  selected: boolean;
  onClick(): void;
}

function DraggableCard({
  dragId,
  config,
  fighter,
  cost,
  selected,
  onClick,
  children,
}: PickableProps & { dragId: string; children: ReactNode }): ReactNode {
  const { setNodeRef, listeners } = useDraggable({ id: dragId, data: { cardId: fighter.cardId } });
  return (
    <button
      ref={setNodeRef}
      type="button"
      aria-pressed={selected}
      onClick={onClick}
      className={classes("block w-full select-none", selected && "outline-3 outline-offset-2 outline-accent")}
      {...listeners}
    >
      <CardTile config={config} fighter={fighter} cost={cost}>
        {children}
      </CardTile>
    </button>
  );
}

/** The card's power or, while another is on its way in, what this slot would make of the deck's cost or power. */
export function SlotNote({
  cardIds,
  fighter,
  movingId,
  ...place
}: DeckProps & { fighter: Fighter; movingId: number | undefined }): ReactNode {
  const { game, format } = place;
  if (movingId === undefined || cardIds.includes(movingId)) {
    if (copiesOf(game.player.cards, fighter.cardId) === 0) return <NotOwned game={game} cardId={fighter.cardId} />;
    return <span className="text-mute">P.{power(fighter.stats)}</span>;
  }
  const next = withCardInSlot(cardIds, movingId, cardIds.indexOf(fighter.cardId));
  const { cost, cap, fits } = tallyDeck(game.config, format, next);
  const change = deckPower(deckInFormat(place, next)) - deckPower(deckInFormat(place, cardIds));
  const [text, merit] =
    cap === null ? [change < 0 ? `−${-change}` : `+${change}`, change] : [`${cost}/${cap}`, fits ? 1 : -1];
  const look = merit > 0 ? "bg-success-deep" : merit < 0 ? "bg-danger-deep" : "bg-mute";
  return <b className={classes("rounded-sm text-canvas", look)}>{text}</b>;
}

export function DeckSlot({
  slot,
  children,
  ...card
}: PickableProps & { slot: number; children: ReactNode }): ReactNode {
  const t = useTranslate();
  const { setNodeRef, isOver } = useDroppable({ id: slot });
  return (
    <li ref={setNodeRef} className={classes("min-w-0", isOver && "outline-3 outline-offset-2 outline-success")}>
      <DraggableCard dragId={`slot-${slot}`} {...card}>
        <span className="sr-only">{t(m.slot, { slot: slot + 1 })}</span>
        {children}
      </DraggableCard>
    </li>
  );
}

export function OwnedCard({ copies, inDeck, ...card }: PickableProps & { copies: number; inDeck: boolean }): ReactNode {
  const t = useTranslate();
  return (
    <li className="min-w-0">
      <DraggableCard dragId={`card-${card.fighter.cardId}`} {...card}>
        <span className="text-mute">
          P.{power(card.fighter.stats)} {copies > 1 && `×${copies}`}
        </span>
        {inDeck && <b className="rounded-sm bg-ink text-canvas">{t(m.inDeck)}</b>}
      </DraggableCard>
    </li>
  );
}
