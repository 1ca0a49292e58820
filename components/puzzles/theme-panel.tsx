import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { unlessDamaged } from "@/lib/game/kernel/slice.ts";
import { themedSlice } from "@/lib/game/modes/puzzle/themed/state.ts";
import { THEME_CHOICES } from "@/lib/game/modes/puzzle/themed/themes.ts";
import { aidClosedBy } from "@/lib/game/systems/review/aid.ts";
import { themedMessages as m, themeNames } from "@/lib/i18n/puzzle/themed.ts";
import { ButtonLink } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { themeAddress } from "./address.ts";
import { PuzzleRating } from "./rating-badge.tsx";

export function ThemePanel(game: Game): ReactNode {
  const t = useTranslate();
  const themes = unlessDamaged(() => themedSlice.read(game.player).themes);
  if (!themes || !game.config.themedPuzzles.open || aidClosedBy(game.player, game.now)) return null;
  return (
    <Panel title={t(m.title)} aside={<PuzzleRating game={game} />}>
      <p className="text-[13px] text-body">{t(m.intro)}</p>
      <div className="grid grid-cols-3 gap-1 md:grid-cols-4">
        {THEME_CHOICES.map((theme) => {
          const { tried = 0, solved = 0 } = themes[theme] ?? {};
          return (
            <ButtonLink key={theme} href={themeAddress(theme)} className="flex-col px-1!">
              {t(themeNames[theme])}{" "}
              {tried > 0 && <span className="text-[11px] text-body">{t(m.tally, { solved, tried })}</span>}
            </ButtonLink>
          );
        })}
      </div>
    </Panel>
  );
}
