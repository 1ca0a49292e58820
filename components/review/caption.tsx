import { type ReactNode, use } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { useMoveVerdict } from "@/lib/client/review/valuations.ts";
import { isOver } from "@/lib/game/engine/position.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { reviewMessages as m } from "@/lib/i18n/review/messages.ts";
import { gradeNames } from "@/lib/i18n/review/verdicts.ts";
import type { Inspected } from "../battle/changes.ts";
import { explainCard } from "../battle/explain-card.ts";
import { explainRules } from "../battle/explain-flip.ts";
import { describeMove, describeProspect } from "./describe.ts";
import { describeVerdict } from "./describe-verdict.ts";
import { GradeMark } from "./grade-mark.tsx";
import type { Analysis } from "./use-analysis.ts";
import type { Cursor } from "./use-cursor.ts";
import { VoiceContext } from "./voice.ts";

interface CaptionProps {
  config: Config;
  analysis: Analysis;
  cursor: Cursor;
  /** A card that the reader has asked about. */
  inspected: Inspected | undefined;
}

export function Caption({ config, analysis, cursor: { step, instead, frame }, inspected }: CaptionProps): ReactNode {
  const t = useTranslate();
  const voice = use(VoiceContext);
  const { positions, values, judgements, replay } = analysis;
  const before = positions[step - 1];
  const grade = instead ? undefined : judgements[step - 1]?.grade;
  const move = instead ?? replay.moves[step - 1];
  const { data: verdict } = useMoveVerdict(before, judgements[step - 1] && move);
  const value = values[instead ? step - 1 : step];

  function heading(): string {
    if (!before) return t(m.opening);
    const what = instead ? m.bestInstead : at(voice.sides, before.turn);
    return `${t(m.moveNumber, { number: step })} · ${t(what)}`;
  }

  function remark(): string {
    if (inspected) {
      const { title, details } = explainCard(config, frame, inspected, t);
      return `${title} · ${details}`;
    }
    if (value === null) return t(m.tooDeep);
    const why = before && verdict ? describeVerdict(config, before, verdict, t, voice) : "";
    return `${why} ${value && !isOver(frame) ? describeProspect(value.score, t, voice) : ""}`.trim();
  }

  return (
    <div
      role="status"
      data-testid="caption"
      className="min-h-19 shrink-0 text-center text-xs leading-tight lg:min-h-21 lg:text-[13px]"
    >
      <p className="font-bold">
        {heading()}{" "}
        {grade && (
          <>
            <GradeMark grade={grade} /> {t(gradeNames[grade])}
          </>
        )}
      </p>
      {before && !inspected && (
        <p>
          {[
            describeMove(config, before, instead ?? at(replay.moves, step - 1), t),
            ...explainRules(config, frame, t),
          ].join(" · ")}
        </p>
      )}
      <p className="text-body">{remark()}</p>
    </div>
  );
}
