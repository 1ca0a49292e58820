import { type ReactNode, useState } from "react";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import { isOver, type Move, type Position, playLegal } from "@/lib/game/engine/position.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { rulesPageMessages as m } from "@/lib/i18n/formats/rules-page.ts";
import { BoardView } from "../battle/board-view.tsx";
import type { Inspected } from "../battle/changes.ts";
import { explainCard } from "../battle/explain-card.ts";
import { explainMove } from "../battle/explain-flip.ts";
import { framesFrom } from "../battle/frames.ts";
import { HandView } from "../battle/hand-view.tsx";
import { Scoreboard } from "../battle/scoreboard.tsx";
import { describeTieBreak } from "../battle/tie-break.ts";
import { useFrames } from "../battle/use-playback.ts";
import type { RuleExample } from "./topics.ts";

/** What a move comes to, as the engine plays it. */
export function describeEffectOf(position: Position, move: Move, t: Translate): string {
  const { flips, after } = playLegal(position, move);
  if (isOver(after)) return describeTieBreak(after, t) ?? t(m.drawn);
  if (flips.at(-1)?.kind === "counter") return t(m.countered);
  if (flips.length > 0) return t(m.flipped, { count: flips.length });
  if (after.hands[1].some(Boolean)) return t(after.turn === 0 ? m.yourTurnAgain : m.rivalsTurn);
  return t(m.nothingFlips);
}

interface ExampleViewProps {
  config: Config;
  example: RuleExample;
}

/** The player places their cards on any square. The rival never answers. */
export function ExampleView({ config, example: { start, cell, without } }: ExampleViewProps): ReactNode {
  const t = useTranslate();
  const [moves, setMoves] = useState<Move[]>([]);
  const [inspected, setInspected] = useState<Inspected>();
  const { frame, settled } = useFrames(framesFrom(start, moves), 1);
  const [first] = moves;
  const holding =
    settled && frame.turn === 0 && !isOver(frame) && frame.hands[0][moves.length] ? moves.length : undefined;

  function place(square: number): void {
    setMoves([...moves, { hand: moves.length, cell: square }]);
    setInspected(undefined);
  }

  function lines(): string[] {
    if (inspected) {
      const { title, details } = explainCard(config, frame, inspected, t);
      return [title, details];
    }
    if (!first) return [t(m.tryMarked), t(m.tapToAsk)];
    const [outcome, otherwise] = [start, without ?? start].map((position) => describeEffectOf(position, first, t));
    const contrast =
      outcome !== otherwise ? t(m.without, { outcome: otherwise ?? "" }) : first.cell !== cell && t(m.tryAgain);
    return [[explainMove(config, frame, t), outcome].filter(Boolean).join(" → "), contrast || ""];
  }

  const [heading, remark] = lines();
  return (
    <div data-testid="example" className="grid grid-cols-1 gap-1.5 sideways:grid-cols-2 sideways:items-center">
      {start.ruleset && start.ruleset.tieBreak !== "draw" && <Scoreboard position={frame} rival={{}} />}
      <div className="flex items-center justify-center gap-2 sideways:order-first sideways:row-span-2">
        <div data-own-sound className="w-full max-w-[max(13rem,min(26rem,100dvh-22rem))]">
          <BoardView
            config={config}
            frame={frame}
            rivalName={undefined}
            holding={holding}
            pointed={first ? undefined : cell}
            markCell={undefined}
            onPlace={place}
            onInspect={setInspected}
          />
        </div>
        <div className="flex w-16 shrink-0 flex-col gap-2 *:grid-cols-1! lg:w-24">
          {([1, 0] as const).map((owner) => (
            <HandView
              key={owner}
              config={config}
              hand={frame.hands[owner]}
              owner={owner}
              selected={owner === 0 ? holding : undefined}
              onPick={(_, card) => setInspected(card)}
            />
          ))}
        </div>
      </div>
      <div role="status" className="grid min-h-16 content-center text-center text-xs leading-tight md:text-sm">
        <p className="font-bold">{heading}</p>
        <p className="text-body">{remark}</p>
      </div>
    </div>
  );
}
