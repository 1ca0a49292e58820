import type { Translate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import type { Bundle } from "@/lib/game/systems/bundle/bundle.ts";
import type { Catalogue } from "@/lib/game/systems/cards/catalogue.ts";
import { nameOfItem } from "@/lib/game/systems/loadout/catalogue.ts";
import { bundleMessages as m } from "@/lib/i18n/admin/support.ts";
import { rarityNames } from "@/lib/i18n/cards/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { cardName } from "../../cards/describe.ts";

/** The id stands in for an entry that the published config lacks. */
export function nameIn(list: { id: string; name: Localized }[], id: string, t: Translate): string {
  const entry = list.find((known) => known.id === id);
  return entry ? t(entry.name) : id;
}

export function cardLabel(config: Catalogue, cardId: number, t: Translate): string {
  return `#${cardId} ${cardName(config, cardId, t)}`;
}

export function describeBundle(config: Config, bundle: Bundle, t: Translate): string {
  const { sns, cards, gear = [], skins = [], items = [] } = bundle;
  const parts = [
    ...(sns > 0 ? [t(frameMessages.sns, { amount: sns })] : []),
    ...cards.map(
      ({ cardId, rarity, count }) => `${cardLabel(config, cardId, t)} (${t(rarityNames[rarity])}) ×${count}`,
    ),
    ...gear.map(({ gearId, count }) => `${nameIn(config.gear, gearId, t)} ×${count}`),
    ...skins.map((skinId) => nameIn(config.skins, skinId, t)),
    ...items.map(({ itemId, count }) => `${t(nameOfItem(config, itemId))} ×${count}`),
  ];
  return parts.join(", ") || t(m.nothing);
}
