"use client";

import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { aidClosedBy } from "@/lib/game/systems/review/aid.ts";
import { historyMessages } from "@/lib/i18n/battle/history.ts";
import { battleRefusals } from "@/lib/i18n/battle/refusals.ts";
import { coachName } from "@/lib/i18n/coach/name.ts";
import { practiceName } from "@/lib/i18n/practice/name.ts";
import { WithGame } from "../../shell/with-game.tsx";
import { ButtonLink } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageTitle } from "../../ui/panel.tsx";

function Coach(game: Game): ReactNode {
  const t = useTranslate();
  const closure = aidClosedBy(game.player, game.now);
  return (
    <div className="mx-auto flex w-full max-w-2xl flex-col gap-3">
      <PageTitle>{t(coachName)}</PageTitle>
      {closure && <Notice tone="warning">{t(battleRefusals[closure])}</Notice>}
      <div className="grid grid-cols-2 gap-1">
        <ButtonLink href="/practice">{t(practiceName)}</ButtonLink>
        <ButtonLink href="/history">{t(historyMessages.title)}</ButtonLink>
      </div>
    </div>
  );
}

export function CoachScreen(): ReactNode {
  return <WithGame screen={Coach} />;
}
