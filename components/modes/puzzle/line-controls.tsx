import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { puzzleMessages as m } from "@/lib/i18n/puzzle/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button } from "../../ui/button.tsx";
import type { Showing } from "./use-line.ts";

interface LineControlsProps {
  showing: Showing;
  right: boolean;
  onShow(showing: Showing | undefined): void;
}

/** Taking a step stops a line that was playing by itself. */
export function LineControls({ showing, right, onShow }: LineControlsProps): ReactNode {
  const t = useTranslate();
  const { phase, line, plies } = showing;
  const stepTo = (to: number): void => onShow({ phase: "stepping", line, plies: to });
  return (
    <fieldset disabled={phase === "judging"} className="grid grid-cols-3 gap-1 *:px-1!">
      <Button disabled={plies === 0} onClick={() => stepTo(plies - 1)}>
        {t(m.previous)}
      </Button>
      <Button disabled={plies === line.length} onClick={() => stepTo(plies + 1)}>
        {t(m.next)}
      </Button>
      {/* Worded alike for a right and a wrong answer until the host has judged it. */}
      {right || phase === "judging" ? (
        <Button look="primary" onClick={() => onShow({ phase: "result", line, plies: line.length })}>
          {t(m.toResult)}
        </Button>
      ) : (
        <Button look="primary" onClick={() => onShow(undefined)}>
          {t(frameMessages.retry)}
        </Button>
      )}
    </fieldset>
  );
}
