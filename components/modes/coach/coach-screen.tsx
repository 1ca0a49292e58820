"use client";

import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { aidClosedBy } from "@/lib/game/systems/review/aid.ts";
import { historyMessages } from "@/lib/i18n/battle/history.ts";
import { coachName } from "@/lib/i18n/coach/name.ts";
import { practiceName } from "@/lib/i18n/practice/name.ts";
import { ThemePanel } from "../../puzzles/theme-panel.tsx";
import { BackToDraft } from "../../review/back-to-draft.tsx";
import { WithGame } from "../../shell/with-game.tsx";
import { ButtonLink } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageTitle } from "../../ui/panel.tsx";
import { whyNoDrills } from "./closure.ts";
import { DrillList, DrillsPanel } from "./drills-panel.tsx";

function Coach(game: Game): ReactNode {
  const t = useTranslate();
  const closure = whyNoDrills(game);
  return (
    <div className="mx-auto flex w-full max-w-2xl flex-col gap-3">
      <PageTitle>{t(coachName)}</PageTitle>
      {closure ? <Notice tone="warning">{t(closure)}</Notice> : <DrillsPanel {...game} />}
      <BackToDraft closure={aidClosedBy(game.player, game.now)} />
      <ThemePanel {...game} />
      <div className="grid grid-cols-2 gap-1">
        <ButtonLink href="/practice">{t(practiceName)}</ButtonLink>
        <ButtonLink href="/history">{t(historyMessages.title)}</ButtonLink>
      </div>
      {!closure && <DrillList {...game} />}
    </div>
  );
}

export function CoachScreen(): ReactNode {
  return <WithGame screen={Coach} />;
}
