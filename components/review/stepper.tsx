import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { reviewMessages as m } from "@/lib/i18n/review/messages.ts";
import { Button } from "../ui/button.tsx";
import type { Analysis } from "./use-analysis.ts";
import type { Cursor } from "./use-cursor.ts";

export function Stepper({
  analysis,
  cursor: { step, instead, go },
}: {
  analysis: Analysis;
  cursor: Cursor;
}): ReactNode {
  const t = useTranslate();
  const end = analysis.replay.moves.length;
  const grade = analysis.judgements[step - 1]?.grade;
  const better = grade && grade !== "best" ? analysis.values[step - 1]?.best : undefined;

  // Not `disabled`, which would drop the keyboard's focus at either end.
  const stepTo = (target: number, name: Localized, sign: string): ReactNode => (
    <Button
      aria-label={t(name)}
      aria-disabled={target === step}
      onClick={() => go(target)}
      className="px-0! text-base! aria-disabled:border-hairline aria-disabled:bg-card aria-disabled:text-ash"
    >
      {sign}
    </Button>
  );

  return (
    <div className="grid grid-cols-[2fr_3fr_5fr_3fr_2fr] gap-1">
      {stepTo(0, m.first, "|<")}
      {stepTo(Math.max(step - 1, 0), m.previous, "<")}
      <Button
        look={instead ? "primary" : "plain"}
        disabled={!better}
        aria-pressed={Boolean(instead)}
        onClick={() => go(step, instead ? undefined : better)}
        className="px-1!"
      >
        {t(m.showBest)}
      </Button>
      {stepTo(Math.min(step + 1, end), m.next, ">")}
      {stepTo(end, m.last, ">|")}
    </div>
  );
}
