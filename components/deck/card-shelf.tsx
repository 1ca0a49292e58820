import { type ReactNode, useState } from "react";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { ELEMENTS, type Element, power } from "@/lib/game/engine/card.ts";
import { type AlbumEntry, albumOf } from "@/lib/game/systems/album/album.ts";
import { collectionProgress } from "@/lib/game/systems/collection/collection.ts";
import { factionNames } from "@/lib/i18n/cards/messages.ts";
import { collectionMessages, holdingNames, orderNames } from "@/lib/i18n/collection/messages.ts";
import { deckMessages as m } from "@/lib/i18n/deck/messages.ts";
import { ButtonLink } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { Select } from "../ui/select.tsx";
import { OwnedCard } from "./deck-cards.tsx";
import { cardInFormat, type InFormat, shownCost } from "./playing-cards.ts";
import type { DeckEditor } from "./use-deck-editor.ts";

type ShelfCard = AlbumEntry & { cost: number | undefined };

interface CardShelfProps extends InFormat {
  editor: DeckEditor;
  faction: Element | undefined;
  onFaction(faction: Element | undefined): void;
}

/** The player's cards, to pick from. */
export function CardShelf({
  editor: { deck, selection, tap },
  faction,
  onFaction,
  ...place
}: CardShelfProps): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const { player, config } = place.game;
  const hasCosts = place.format.costCap !== null;
  const [mostCost, setMostCost] = useState("");
  const [order, setOrder] = useState(hasCosts ? "cost" : "power");

  const owned = albumOf(player, config)
    .filter(({ copies }) => copies > 0)
    .map(({ card, copies }) => ({
      card,
      copies,
      fighter: cardInFormat(place, card.id),
      cost: shownCost(place, card.id),
    }));
  const byPower = (a: ShelfCard, b: ShelfCard): number => power(b.fighter.stats) - power(a.fighter.stats);
  const orders: Record<string, typeof byPower> = {
    power: byPower,
    cost: (a, b) => (b.cost ?? 0) - (a.cost ?? 0) || byPower(a, b),
    number: (a, b) => a.card.id - b.card.id,
    name: (a, b) => t(a.card.name).localeCompare(t(b.card.name), locale),
  };
  const shown = owned
    .filter(({ card, cost = 0 }) => (!faction || card.element === faction) && (!mostCost || cost <= Number(mostCost)))
    .sort(orders[order]);
  const costs = [...new Set(owned.flatMap(({ cost }) => cost ?? []))].sort((a, b) => a - b);
  const any = { value: "", name: t(holdingNames.all) };
  const factions = ELEMENTS.map((value) => ({
    value,
    name: `${t(factionNames[value])} (${owned.filter(({ card }) => card.element === value).length})`,
  }));

  return (
    <Panel title={t(m.collection, collectionProgress(player.cards, config))}>
      <div className="grid auto-cols-fr grid-flow-col items-end gap-2">
        <Select
          label={t(m.faction)}
          options={[any, ...factions]}
          value={faction ?? ""}
          onChange={(value) => onFaction(ELEMENTS.find((element) => element === value))}
        />
        {hasCosts && (
          <Select
            label={t(m.mostCost)}
            options={[any, ...costs.map((cost) => ({ value: String(cost), name: String(cost) }))]}
            value={mostCost}
            onChange={setMostCost}
          />
        )}
        <Select
          label={t(collectionMessages.order)}
          options={[
            ...(hasCosts ? [{ value: "cost", name: t(m.byCost) }] : []),
            ...(["power", "number", "name"] as const).map((value) => ({ value, name: t(orderNames[value]) })),
          ]}
          value={order}
          onChange={setOrder}
        />
      </div>
      {shown.length === 0 && <p className="text-body">{t(m.noMatch)}</p>}
      <ul className="grid grid-cols-4 gap-x-2 gap-y-3 sm:grid-cols-6 xl:grid-cols-7">
        {shown.map(({ card: { id }, ...card }) => (
          <OwnedCard
            key={id}
            {...card}
            config={config}
            inDeck={deck.includes(id)}
            selected={selection?.cardId === id && selection.slot === undefined}
            onClick={() => tap({ cardId: id })}
          />
        ))}
      </ul>
      <ButtonLink href="/shop">{t(m.getMore)}</ButtonLink>
    </Panel>
  );
}
