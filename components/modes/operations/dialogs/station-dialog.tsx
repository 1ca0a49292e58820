import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { stationNames } from "@/lib/i18n/operations/messages.ts";
import { BagPanel } from "../../../loadout/bag-panel.tsx";
import { CraftingPanel } from "../../../loadout/crafting-panel.tsx";
import { CustomisePanel } from "../../../loadout/customise-panel.tsx";
import { GearPanel } from "../../../loadout/gear-panel.tsx";
import { SupplyShop } from "../../../loadout/supply-shop.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { KeysDialog } from "./keys-dialog.tsx";

const PANELS = { bag: BagPanel, gear: GearPanel, customise: CustomisePanel, shop: SupplyShop, crafting: CraftingPanel };
export type Station = keyof typeof PANELS | "keys";

/** Those that are switched on. */
export function stationsOf({ features }: Config): Station[] {
  const switches = { bag: features.inventory, gear: features.equipment, customise: features.customisation };
  const all: Station[] = ["bag", "gear", "customise", "shop", "crafting", "keys"];
  return all.filter((station) => switches[station as keyof typeof switches] ?? true);
}

export function StationDialog({
  game,
  station,
  onClose,
}: {
  game: Game;
  station: Station;
  onClose(): void;
}): ReactNode {
  const t = useTranslate();
  if (station === "keys") return <KeysDialog onClose={onClose} />;
  const Contents = PANELS[station];
  return (
    <Dialog title={t(stationNames[station])} onClose={onClose}>
      <Contents game={game} />
    </Dialog>
  );
}
