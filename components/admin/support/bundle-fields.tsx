import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Rarity } from "@/lib/game/engine/card.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { type Bundle, bundleSchema, MAX_COPIES, MAX_SNS, MAX_STACKS } from "@/lib/game/systems/bundle/bundle.ts";
import { editionsOf } from "@/lib/game/systems/bundle/check.ts";
import { bundleOf, listsIn } from "@/lib/game/systems/bundle/config.ts";
import { findCard } from "@/lib/game/systems/cards/catalogue.ts";
import type { Collection } from "@/lib/game/systems/collection/collection.ts";
import { allWares, nameOfItem } from "@/lib/game/systems/loadout/catalogue.ts";
import { bundleMessages as m } from "@/lib/i18n/admin/support.ts";
import { rarityNames } from "@/lib/i18n/cards/messages.ts";
import { Button } from "../../ui/button.tsx";
import { Marker } from "../../ui/panel.tsx";
import { Select } from "../../ui/select.tsx";
import { NumberField } from "../form/number-field.tsx";
import { cardLabel, nameIn } from "./bundle-text.ts";

interface BundleFieldsProps {
  config: Config;
  /** The copies to take back from. Their editions are offered, even one that the card has lost. */
  held?: Collection;
  without?: "sns" | "skins";
  /** Entries of each list. */
  most?: number;
  value: Bundle;
  onChange(value: Bundle): void;
}

export function isValidBundle(bundle: Bundle): boolean {
  return bundleSchema.safeParse(bundle).success;
}

/** An amount of SNS, a row for each thing, and a menu that adds each kind. It offers only what exists. */
export function BundleFields({
  config,
  held = [],
  without,
  most = MAX_STACKS,
  value,
  onChange,
}: BundleFieldsProps): ReactNode {
  const t = useTranslate();
  const bundle = bundleOf(config, value);
  const { sns, cards, gear, skins, items } = bundle;
  const edit = (lists: Partial<Bundle>): void => onChange({ sns, cards: [], ...listsIn({ ...bundle, ...lists }) });

  function rows<Entry>(
    list: Entry[],
    set: (list: Entry[]) => void,
    nameOf: (entry: Entry) => string,
    fields?: (entry: Entry, change: (changes: Partial<Entry>) => void) => ReactNode,
  ): ReactNode {
    return [...list.entries()].map(([place, entry]) => (
      <fieldset key={place} className="flex min-w-0 items-end gap-x-2 border px-2 pb-2">
        <legend className="px-1 text-[13px] font-bold">{nameOf(entry)}</legend>
        <div className="grid min-w-0 flex-1 auto-cols-fr grid-flow-col items-start gap-x-2">
          {fields?.(entry, (changes) => set(list.with(place, { ...entry, ...changes })))}
        </div>
        <Button aria-label={t(m.remove, { name: nameOf(entry) })} onClick={() => set(list.toSpliced(place, 1))}>
          <Marker>x</Marker>
        </Button>
      </fieldset>
    ));
  }

  const copies = ({ count }: { count: number }, change: (changes: { count: number }) => void): ReactNode => (
    <NumberField
      label={t(m.copies)}
      value={count}
      onChange={(count) => change({ count })}
      error={count >= 1 && count <= MAX_COPIES ? undefined : t(m.range, { min: 1, max: MAX_COPIES })}
    />
  );

  function editions({ cardId, rarity }: Bundle["cards"][number]): { value: string; name: string }[] {
    const card = findCard(config, cardId);
    const owned = held.flatMap((stack) => (stack.cardId === cardId ? stack.rarity : []));
    const all = new Set([...(card ? editionsOf(card) : []), ...owned, rarity]);
    return [...all].map((each) => ({ value: each, name: t(rarityNames[each]) }));
  }

  function menu(label: Localized, list: unknown[], choices: [string, string][], add: (id: string) => void): ReactNode {
    const options = [{ value: "", name: "—" }, ...choices.map(([value, name]) => ({ value, name }))];
    return list.length < most && <Select label={t(label)} value="" onChange={add} options={options} />;
  }
  const named = (list: { id: string; name: Localized }[]): [string, string][] =>
    list.map(({ id, name }) => [id, t(name)]);

  function addCard(cardId: string): void {
    const card = findCard(config, Number(cardId));
    if (card) edit({ cards: [...cards, { cardId: card.id, rarity: card.rarity, count: 1 }] });
  }

  return (
    <>
      {without !== "sns" && (
        <NumberField
          kind="sns"
          label={t(m.amount)}
          value={sns}
          onChange={(sns) => onChange({ ...value, sns })}
          error={isValidBundle({ sns, cards: [] }) ? undefined : t(m.range, { min: 0, max: MAX_SNS })}
        />
      )}
      {rows(
        cards,
        (cards) => edit({ cards }),
        ({ cardId }) => cardLabel(config, cardId, t),
        (stack, change) => (
          <>
            <Select
              label={t(m.edition)}
              value={stack.rarity}
              onChange={(rarity) => change({ rarity: rarity as Rarity })}
              options={editions(stack)}
            />
            {copies(stack, change)}
          </>
        ),
      )}
      {rows(
        gear,
        (gear) => edit({ gear }),
        ({ gearId }) => nameIn(config.gear, gearId, t),
        copies,
      )}
      {rows(
        skins,
        (skins) => edit({ skins }),
        (skinId) => nameIn(config.skins, skinId, t),
      )}
      {rows(
        items,
        (items) => edit({ items }),
        ({ itemId }) => t(nameOfItem(config, itemId)),
        copies,
      )}
      <div className="grid grid-cols-[repeat(auto-fit,minmax(7.5rem,1fr))] items-end gap-2">
        {menu(
          m.addCard,
          cards,
          config.cards.map(({ id }) => [String(id), cardLabel(config, id, t)]),
          addCard,
        )}
        {menu(m.addGear, gear, named(config.gear), (gearId) => edit({ gear: [...gear, { gearId, count: 1 }] }))}
        {without !== "skins" &&
          menu(m.addSkin, skins, named(config.skins.filter(({ id }) => !skins.includes(id))), (skinId) =>
            edit({ skins: [...skins, skinId] }),
          )}
        {menu(m.addItem, items, named(allWares(config)), (itemId) => edit({ items: [...items, { itemId, count: 1 }] }))}
      </div>
    </>
  );
}
