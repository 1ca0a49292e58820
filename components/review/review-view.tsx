import { type ReactNode, useState } from "react";
import type { Owner } from "@/lib/game/engine/board.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { BoardView } from "../battle/board-view.tsx";
import type { Inspected } from "../battle/changes.ts";
import { HandView } from "../battle/hand-view.tsx";
import { type RivalLabel, Scoreboard } from "../battle/scoreboard.tsx";
import { PlayBoard } from "../ui/play-layout.tsx";
import { Caption } from "./caption.tsx";
import { GradeMark } from "./grade-mark.tsx";
import type { Analysis } from "./use-analysis.ts";
import type { Cursor } from "./use-cursor.ts";

interface ReviewTableProps {
  config: Config;
  analysis: Analysis;
  cursor: Cursor;
  rival: RivalLabel;
  /** For side 0, if that is not the reader. */
  ownName: string | undefined;
}

/** The position at the cursor, with the grade of its last move on the card and in words. */
export function ReviewView({ config, analysis, cursor, rival, ownName }: ReviewTableProps): ReactNode {
  const { step, instead, frame } = cursor;
  const [inspected, setInspected] = useState<{ step: number; fighter: Inspected }>();
  const grade = instead ? "best" : analysis.judgements[step - 1]?.grade;
  const inspect = (fighter: Inspected): void => setInspected({ step, fighter });
  const hand = (owner: Owner): ReactNode => (
    // A hand is one row here on any screen, which leaves a desktop's width to the moves.
    <div className="lg:*:grid-cols-5! lg:*:gap-1! short:*:[--card:max(2.75rem,9dvh)]!">
      <HandView
        config={config}
        ruleset={frame.ruleset}
        hand={frame.hands[owner]}
        owner={owner}
        rivalName={rival.name}
        ownName={ownName}
        onPick={(_, fighter) => inspect(fighter)}
      />
    </div>
  );
  return (
    <>
      <Scoreboard position={frame} rival={rival} ownName={ownName} />
      {hand(1)}
      <PlayBoard className="mx-auto lg:max-w-[max(15rem,100dvh-31rem)]">
        <BoardView
          config={config}
          frame={frame}
          rivalName={rival.name}
          ownName={ownName}
          holding={undefined}
          pointed={instead?.cell}
          markCell={(cell) =>
            grade &&
            cell === frame.last?.cell && (
              <GradeMark
                grade={grade}
                className="absolute top-[17%] left-0.5 z-10 animate-land text-base outline-2 outline-canvas"
              />
            )
          }
          onPlace={() => {}}
          onInspect={inspect}
        />
      </PlayBoard>
      {hand(0)}
      <Caption
        config={config}
        analysis={analysis}
        cursor={cursor}
        inspected={inspected?.step === step && !instead ? inspected.fighter : undefined}
      />
    </>
  );
}
