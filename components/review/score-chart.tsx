import { type ReactNode, use } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { CELLS } from "@/lib/game/engine/board.ts";
import { cardsOf, POINTS, prospectOf, restsOnTieBreak } from "@/lib/game/systems/review/judgement.ts";
import { tieChartKey } from "@/lib/i18n/review/verdicts.ts";
import { VoiceContext } from "./voice.ts";

const COLUMN = 36;
const POINT = 7;
const LABEL = 12;
const WIDTH = COLUMN * (CELLS.length + 1);
const MIDDLE = LABEL + (POINT * POINTS) / 2;
const HEIGHT = 2 * MIDDLE + LABEL;
const FILLS = { win: "fill-accent", draw: "fill-ink", loss: "fill-danger" };

function labelOf(score: number): string {
  return `${cardsOf(score)}${restsOnTieBreak(score) ? (prospectOf(score) === "win" ? "+" : "−") : ""}`;
}

/** A bar for each position, which rises from the line of a draw when the player is winning and hangs when losing. */
export function ScoreChart({ scores, step }: { scores: (number | undefined)[]; step: number }): ReactNode {
  const t = useTranslate();
  const voice = use(VoiceContext);
  const columns = scores.map((score, move) => ({ score, move, x: (move + 0.5) * COLUMN }));
  return (
    <figure>
      <figcaption className="text-xs text-mute">
        {t(voice.chart)}
        {scores.some((score) => score && restsOnTieBreak(score)) && <span className="block">{t(tieChartKey)}</span>}
      </figcaption>
      <svg
        role="img"
        aria-label={scores.map((score) => (score === undefined ? "?" : labelOf(score))).join(", ")}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        textAnchor="middle"
        className="w-full text-[11px]"
      >
        <rect x={step * COLUMN} width={COLUMN} height={HEIGHT} className="fill-card" />
        <path d={`M0 ${MIDDLE}H${WIDTH}`} className="stroke-ash" strokeDasharray="2 2" />
        {columns.map(({ score, move, x }) => (
          <g key={move}>
            {score !== undefined && <Bar score={score} x={x} />}
            <text x={x} y={HEIGHT - 2} className="fill-mute">
              {move || "·"}
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}

function Bar({ score, x }: { score: number; x: number }): ReactNode {
  const rise = (score - POINTS / 2) * POINT;
  return (
    <>
      <rect
        x={x - COLUMN / 3}
        y={MIDDLE - Math.max(rise, 0) - 1}
        width={(2 * COLUMN) / 3}
        height={Math.abs(rise) + 2}
        className={FILLS[prospectOf(score)]}
      />
      <text x={x} y={MIDDLE - rise + (rise < 0 ? LABEL - 1 : -4)} className="fill-ink font-bold">
        {labelOf(score)}
      </text>
    </>
  );
}
