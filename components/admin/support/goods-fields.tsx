import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Rarity } from "@/lib/game/engine/card.ts";
import { type Catalogue, findCard } from "@/lib/game/systems/cards/catalogue.ts";
import type { Collection } from "@/lib/game/systems/collection/collection.ts";
import {
  editionsOf,
  type Goods,
  goodsSchema,
  MAX_COPIES,
  MAX_SNS,
  MAX_STACKS,
  type Stack,
} from "@/lib/game/systems/goods/goods.ts";
import { goodsMessages as m } from "@/lib/i18n/admin/support.ts";
import { rarityNames } from "@/lib/i18n/cards/messages.ts";
import { Button } from "../../ui/button.tsx";
import { Marker } from "../../ui/panel.tsx";
import { Select } from "../../ui/select.tsx";
import { NumberField } from "../form/number-field.tsx";
import { cardLabel } from "./goods-text.ts";

interface FieldsProps<Value> {
  config: Catalogue;
  /** The copies to take back from. Their editions are offered, even one that the card has lost. */
  held?: Collection;
  value: Value;
  onChange(value: Value): void;
}

function StackFields({
  config,
  held = [],
  value,
  onChange,
  onRemove,
}: FieldsProps<Stack> & { onRemove(): void }): ReactNode {
  const t = useTranslate();
  const card = findCard(config, value.cardId);
  const editions = new Set([
    ...(card ? editionsOf(card) : []),
    ...held.flatMap(({ cardId, rarity }) => (cardId === value.cardId ? rarity : [])),
  ]);
  const name = cardLabel(config, value.cardId, t);
  return (
    <fieldset className="grid min-w-0 grid-cols-[1fr_1fr_auto] items-start gap-x-2 border px-2 pb-2">
      <legend className="px-1 text-[13px] font-bold">{name}</legend>
      <Select
        label={t(m.edition)}
        value={value.rarity}
        onChange={(rarity) => onChange({ ...value, rarity: rarity as Rarity })}
        options={[...editions].map((rarity) => ({ value: rarity, name: t(rarityNames[rarity]) }))}
      />
      <NumberField
        label={t(m.copies)}
        value={value.count}
        onChange={(count) => onChange({ ...value, count })}
        error={value.count >= 1 && value.count <= MAX_COPIES ? undefined : t(m.range, { min: 1, max: MAX_COPIES })}
      />
      <Button aria-label={t(m.remove, { name })} onClick={onRemove} className="mt-6">
        <Marker>x</Marker>
      </Button>
    </fieldset>
  );
}

export function areValid(goods: Goods): boolean {
  return goodsSchema.safeParse(goods).success;
}

/** An amount of SNS and a list of cards. It offers only cards and editions that exist. */
export function GoodsFields({ config, held, value, onChange }: FieldsProps<Goods>): ReactNode {
  const t = useTranslate();
  const setCards = (cards: Stack[]): void => onChange({ ...value, cards });
  const cards = config.cards.map(({ id }) => ({ value: String(id), name: cardLabel(config, id, t) }));

  function add(cardId: string): void {
    const card = findCard(config, Number(cardId));
    if (card) setCards([...value.cards, { cardId: card.id, rarity: card.rarity, count: 1 }]);
  }

  return (
    <>
      <NumberField
        kind="sns"
        label={t(m.amount)}
        value={value.sns}
        onChange={(sns) => onChange({ ...value, sns })}
        error={areValid({ sns: value.sns, cards: [] }) ? undefined : t(m.range, { min: 0, max: MAX_SNS })}
      />
      {[...value.cards.entries()].map(([place, stack]) => (
        <StackFields
          key={place}
          config={config}
          held={held}
          value={stack}
          onChange={(changed) => setCards(value.cards.with(place, changed))}
          onRemove={() => setCards(value.cards.toSpliced(place, 1))}
        />
      ))}
      {value.cards.length < MAX_STACKS && (
        <Select label={t(m.addCard)} value="" onChange={add} options={[{ value: "", name: "—" }, ...cards]} />
      )}
    </>
  );
}
