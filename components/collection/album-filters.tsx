import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { ABILITIES, RARITIES } from "@/lib/game/engine/card.ts";
import { ALBUM_FILTERS, type AlbumQuery, ORDERS } from "@/lib/game/systems/album/album.ts";
import { abilityNames, rarityNames } from "@/lib/i18n/cards/messages.ts";
import { holdingNames, collectionMessages as m, orderNames } from "@/lib/i18n/collection/messages.ts";
import type { Messages } from "@/lib/i18n/translate.ts";
import { Choice } from "../ui/choice.tsx";
import { TextField } from "../ui/field.tsx";
import { type Option, Select } from "../ui/select.tsx";

const MAX_SEARCH_LENGTH = 80;

export function AlbumFilters({
  query,
  onChange,
}: {
  query: AlbumQuery;
  onChange(change: Partial<AlbumQuery>): void;
}): ReactNode {
  const t = useTranslate();
  const any: Option = { value: "", name: t(holdingNames.all) };
  const optionsOf = <Key extends string>(keys: readonly Key[], names: Messages<Key>): Option[] =>
    keys.map((value) => ({ value, name: t(names[value]) }));
  return (
    <div className="grid grid-cols-3 items-end gap-2 lg:grid-cols-9">
      <div className="col-span-3">
        <TextField
          type="search"
          label={t(m.search)}
          placeholder={t(m.searchHint)}
          maxLength={MAX_SEARCH_LENGTH}
          value={query.search}
          onChange={({ target }) => onChange({ search: target.value })}
        />
      </div>
      <Select
        label={t(m.rarity)}
        options={[any, ...optionsOf(RARITIES, rarityNames)]}
        value={query.rarity ?? ""}
        onChange={(value) => onChange({ rarity: RARITIES.find((rarity) => rarity === value) })}
      />
      <Select
        label={t(m.ability)}
        options={[any, ...optionsOf(ABILITIES, abilityNames)]}
        value={query.ability ?? ""}
        onChange={(value) => onChange({ ability: ABILITIES.find((ability) => ability === value) })}
      />
      <Select
        label={t(m.order)}
        options={optionsOf(ORDERS, orderNames)}
        value={query.order}
        onChange={(value) => onChange({ order: ORDERS.find((order) => order === value) ?? query.order })}
      />
      <Choice
        label={t(m.show)}
        options={ALBUM_FILTERS}
        value={query.holding}
        onChange={(holding) => onChange({ holding })}
        name={(holding) => t(holdingNames[holding])}
        className="col-span-3"
      />
    </div>
  );
}
