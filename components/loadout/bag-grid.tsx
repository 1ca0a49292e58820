import { DndContext, type DragEndEvent, useDraggable } from "@dnd-kit/core";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useRef } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { range } from "@/lib/game/kernel/lists.ts";
import { nameOfItem } from "@/lib/game/systems/loadout/catalogue.ts";
import { type Footprint, fitOver, fits, fitTowards, type Size, type Spot } from "@/lib/game/systems/loadout/grid.ts";
import type { BagItem } from "@/lib/game/systems/loadout/kit.ts";
import { loadoutMessages as m } from "@/lib/i18n/loadout/messages.ts";
import { classes } from "../ui/classes.ts";
import { useDragging } from "../ui/dragging.ts";
import { ItemIcon } from "./item-icon.tsx";

const STEPS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const SQUARE = { width: 1, height: 1 };

function area({ x, y, width, height }: Footprint): CSSProperties {
  return { gridArea: `${y + 1} / ${x + 1} / span ${height} / span ${width}` };
}

interface TileProps {
  config: Config;
  item: BagItem;
  isSelected: boolean;
  onSelect(): void;
  /** Absent where items cannot be moved. */
  onStep: ((step: Spot) => void) | undefined;
}

function Tile({ config, item, isSelected, onSelect, onStep }: TileProps): ReactNode {
  const t = useTranslate();
  const { setNodeRef, listeners, transform } = useDraggable({ id: item.key, disabled: !onStep });
  const name = t(nameOfItem(config, item.itemId));
  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || !onStep) return;
    event.preventDefault();
    onStep(step);
  }
  return (
    <button
      ref={setNodeRef}
      type="button"
      title={name}
      aria-label={t(m.itemAt, { name, column: item.x + 1, row: item.y + 1 })}
      aria-pressed={isSelected}
      onClick={onSelect}
      onKeyDown={onKeyDown}
      {...listeners}
      style={{ ...area(item), translate: transform ? `${transform.x}px ${transform.y}px` : undefined }}
      className={classes(
        "relative m-px border bg-canvas select-none",
        isSelected ? "border-accent outline-2 outline-offset-0 outline-accent" : "border-ink/60",
        (isSelected || transform) && "z-[1]",
      )}
    >
      <ItemIcon config={config} itemId={item.itemId} className="absolute inset-0 size-full p-1.5" />
      {item.value > 0 && <b className="absolute right-0 bottom-0 bg-canvas px-0.5 text-[11px]/3">{item.value}</b>}
    </button>
  );
}

interface BagGridProps {
  config: Config;
  size: Size;
  items: BagItem[];
  selectedKey: number | null | undefined;
  onSelect(key: number): void;
  /** With it, an item moves by dragging, by a tap on a free square, or by the arrow keys. */
  onMove?(key: number, to: Spot): void;
}

export function BagGrid({ config, size, items, selectedKey, onSelect, onMove }: BagGridProps): ReactNode {
  const t = useTranslate();
  const dragging = useDragging();
  const grid = useRef<HTMLFieldSetElement>(null);
  const selected = items.find(({ key }) => key === selectedKey);
  const others = (item: BagItem): BagItem[] => items.filter((other) => other !== item);
  const move = (item: BagItem, to: Spot | undefined): void => to && onMove?.(item.key, to);

  function drop({ active, delta }: DragEndEvent): void {
    const item = items.find(({ key }) => key === active.id);
    if (!item || !grid.current) return;
    const side = grid.current.clientWidth / size.width;
    const to = { x: item.x + Math.round(delta.x / side), y: item.y + Math.round(delta.y / side) };
    if (fits(size, others(item), { ...item, ...to })) move(item, to);
  }

  function square(index: number): ReactNode {
    const spot = { x: index % size.width, y: Math.floor(index / size.width) };
    const look = { style: area({ ...spot, ...SQUARE }), className: "aspect-square border bg-card" };
    const isFree = fits(size, items, { ...spot, ...SQUARE });
    const to = onMove && selected && isFree && fitOver(size, others(selected), selected, spot);
    if (!to) return <div key={index} {...look} />;
    return (
      <button
        key={index}
        type="button"
        tabIndex={-1}
        aria-label={t(m.moveTo, { column: spot.x + 1, row: spot.y + 1 })}
        onClick={() => move(selected, to)}
        {...look}
      >
        <span className="mx-auto block size-1 bg-accent" />
      </button>
    );
  }

  return (
    <DndContext {...dragging} onDragEnd={drop}>
      <fieldset
        ref={grid}
        aria-label={t(m.bag)}
        style={{ gridTemplateColumns: `repeat(${size.width}, minmax(0, 1fr))`, maxWidth: `${size.width * 4}rem` }}
        className="mx-auto grid w-full min-w-0 border border-ink/30"
      >
        {range(size.width * size.height).map(square)}
        {items
          .toSorted((a, b) => a.key - b.key)
          .map((item) => (
            <Tile
              key={item.key}
              config={config}
              item={item}
              isSelected={item === selected}
              onSelect={() => onSelect(item.key)}
              onStep={onMove && ((step) => move(item, fitTowards(size, others(item), item, step)))}
            />
          ))}
      </fieldset>
    </DndContext>
  );
}
