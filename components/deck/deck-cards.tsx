import { useDraggable, useDroppable } from "@dnd-kit/core";
import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { power } from "@/lib/game/engine/card.ts";
import type { Catalogue, Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { deckMessages as m } from "@/lib/i18n/deck/messages.ts";
import { CardTile } from "../cards/card-tile.tsx";
import { classes } from "../ui/classes.ts";

interface PickableProps {
  config: Catalogue;
  fighter: Fighter;
  selected: boolean;
  onClick(): void;
}

function DraggableCard({
  dragId,
  config,
  fighter,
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
      <CardTile config={config} fighter={fighter}>
        {children}
      </CardTile>
    </button>
  );
}

function PowerChange({ change }: { change: number }): ReactNode {
  const look = change > 0 ? "bg-success-deep" : change < 0 ? "bg-danger-deep" : "bg-mute";
  return <b className={classes("rounded-sm text-canvas", look)}>{change < 0 ? `−${-change}` : `+${change}`}</b>;
}

/** `change` is what the card being moved would do to the deck's power here. */
export function DeckSlot({
  slot,
  change,
  ...card
}: PickableProps & { slot: number; change: number | undefined }): ReactNode {
  const t = useTranslate();
  const { setNodeRef, isOver } = useDroppable({ id: slot });
  return (
    <li ref={setNodeRef} className={classes("min-w-0", isOver && "outline-3 outline-offset-2 outline-success")}>
      <DraggableCard dragId={`slot-${slot}`} {...card}>
        <span className="sr-only">{t(m.slot, { slot: slot + 1 })}</span>
        {change === undefined ? (
          <span className="text-mute">P.{power(card.fighter.stats)}</span>
        ) : (
          <PowerChange change={change} />
        )}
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
