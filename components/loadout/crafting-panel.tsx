import type { ReactNode } from "react";
import { LEVEL_UP } from "@/lib/client/audio/scores/growth.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { countOf } from "@/lib/game/systems/loadout/storage.ts";
import { openRecipes } from "@/lib/game/systems/loadout/trade.ts";
import { loadoutMessages as m } from "@/lib/i18n/loadout/messages.ts";
import { type Desk, Hint, LIST_IN_COLUMNS, WithDesk } from "./desk.tsx";
import { CostLine, canPay, DeskButton, ItemRow } from "./item-row.tsx";

function Crafting(desk: Desk): ReactNode {
  const t = useTranslate();
  const { config, loadout, act } = desk;
  const recipes = openRecipes(config);
  return (
    <>
      <Hint>{t(recipes.length > 0 ? m.craftRule : m.nothingOffered)}</Hint>
      <ul className={LIST_IN_COLUMNS}>
        {recipes.map((recipe) => {
          const { id, craftedItem, workFee } = recipe;
          const note = (
            <>
              <CostLine desk={desk} cost={recipe} />
              <p aria-live="polite">{t(m.owned, { count: countOf(loadout, craftedItem) })}</p>
            </>
          );
          return (
            <ItemRow key={id} config={config} item={{ id: craftedItem }} note={note}>
              <DeskButton
                desk={desk}
                look="primary"
                label={t(m.craft)}
                on={craftedItem}
                disabled={!canPay(desk, recipe)}
                onClick={() => act({ type: "loadout.craft", recipeId: id, fee: workFee }, LEVEL_UP)}
              />
            </ItemRow>
          );
        })}
      </ul>
    </>
  );
}

export function CraftingPanel({ game }: { game: Game }): ReactNode {
  return <WithDesk game={game} panel={Crafting} />;
}
