import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { draftMessages as m } from "@/lib/i18n/daily-draft/messages.ts";
import { spanMessages } from "@/lib/i18n/span.ts";

export function ScoringRules({ game, winPoints }: { game: Game; winPoints: number }): ReactNode {
  const t = useTranslate();
  const span = t(spanMessages.hours, { hours: game.config.dailyDraft.hoursToFinish });
  return (
    <div className="flex flex-col gap-2 text-[13px]">
      <p>
        {t(m.scoreRule, { bonus: winPoints })} {game.player.account && t(m.tieRule)}
      </p>
      <p>{t(m.timeRule, { span })}</p>
    </div>
  );
}
