import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Ownable } from "@/lib/contract/items.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { kindNames } from "@/lib/i18n/admin/items.ts";
import { RarityTag } from "../../cards/card-face.tsx";
import { itemTitle } from "../../loadout/describe.ts";
import { cardLabel, nameIn } from "./bundle-text.ts";

export function OwnableName({ config, ownable }: { config: Config; ownable: Ownable }): ReactNode {
  const t = useTranslate();
  const { kind, itemId, cardId, rarity, level } = ownable;
  if (kind === "card") {
    return (
      <>
        {rarity && <RarityTag rarity={rarity} />} {cardLabel(config, cardId ?? 0, t)}
      </>
    );
  }
  const id = itemId ?? "";
  const name =
    kind === "item"
      ? itemTitle(config, { id, level: level && level > 1 ? level : undefined }, t)
      : nameIn(kind === "gear" ? config.gear : config.skins, id, t);
  return (
    <>
      <span className="text-mute">[{t(kindNames[kind])}]</span> {name}
    </>
  );
}
