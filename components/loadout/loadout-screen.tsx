"use client";

import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useKeyNames } from "@/lib/client/keyboard/keyboard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useKeys } from "@/lib/client/minigames/use-keys.ts";
import type { Feature } from "@/lib/game/systems/features/config.ts";
import { loadoutMessages as m } from "@/lib/i18n/loadout/messages.ts";
import { WithGame } from "../shell/with-game.tsx";
import { ButtonLink } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { PageTitle } from "../ui/panel.tsx";
import { BagPanel } from "./bag-panel.tsx";
import { CraftingPanel } from "./crafting-panel.tsx";
import { CustomisePanel } from "./customise-panel.tsx";
import { GearPanel } from "./gear-panel.tsx";
import { SupplyShop } from "./supply-shop.tsx";

const TAB_NAMES = ["gear", "bag", "customise", "shop", "craft"] as const;
type Tab = (typeof TAB_NAMES)[number];

const TABS: Record<Tab, { panel(props: { game: Game }): ReactNode; code?: string; feature?: Feature }> = {
  gear: { panel: GearPanel, code: "KeyE", feature: "equipment" },
  bag: { panel: BagPanel, code: "KeyI", feature: "inventory" },
  customise: { panel: CustomisePanel, code: "KeyU", feature: "customisation" },
  shop: { panel: SupplyShop },
  craft: { panel: CraftingPanel },
};

function Loadout(game: Game): ReactNode {
  const t = useTranslate();
  const [chosen, setChosen] = useState<Tab>("gear");
  const keyNames = useKeyNames();
  const shown = TAB_NAMES.filter((name) => {
    const { feature } = TABS[name];
    return !feature || game.config.features[feature];
  });
  const tab = shown.includes(chosen) ? chosen : (shown[0] ?? "shop");
  const keyed = shown.filter((name) => TABS[name].code);
  useKeys(Object.fromEntries(keyed.map((name) => [TABS[name].code, () => setChosen(name)])));
  const { panel: Panel } = TABS[tab];
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <PageTitle>{t(m.title)}</PageTitle>
        <ButtonLink href="/operations">{t(m.toOperations)} →</ButtonLink>
      </div>
      <Choice<Tab>
        label={t(m.title)}
        options={shown}
        value={tab}
        onChange={setChosen}
        name={(name) => (
          <>
            {t(m[name])}
            {keyed.includes(name) && (
              <kbd aria-hidden className="max-md:hidden">
                [{keyNames[TABS[name].code ?? ""]}]
              </kbd>
            )}
          </>
        )}
      />
      <Panel game={game} />
    </>
  );
}

export function LoadoutScreen(): ReactNode {
  return <WithGame screen={Loadout} />;
}
