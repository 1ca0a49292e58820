"use client";

import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useCommand } from "@/lib/client/player.ts";
import { flipSlice } from "@/lib/game/modes/minigames/flip/state.ts";
import { minigamesSlice } from "@/lib/game/modes/minigames/state.ts";
import { ErrorNotice } from "../../../ui/notice.tsx";
import { MinigameFrame, minigameScreen, ScoreFigures } from "../frame.tsx";
import { StartPanel } from "../start-panel.tsx";
import { FlipBoard } from "./flip-board.tsx";

function Flip({ game }: { game: Game }): ReactNode {
  const { config, player } = game;
  const { send, busy, error } = useCommand();
  const { run } = flipSlice.read(player);
  const { last } = minigamesSlice.read(player);
  // The board outlasts its run by a moment, and only a run that was seen here has its result shown.
  const [seen, setSeen] = useState<{ id: number; onBoard: boolean }>();
  if (run && !run.over && run.id !== seen?.id) setSeen({ id: run.id, onBoard: true });
  const onBoard = run !== null && run.id === seen?.id && (seen.onBoard || !run.over);
  useInputGuard(!onBoard);

  return (
    <MinigameFrame id="flip" playing={onBoard} figures={<ScoreFigures game={game} id="flip" />}>
      {onBoard ? (
        <FlipBoard key={run.id} config={config} run={run} onDone={() => setSeen({ id: run.id, onBoard: false })} />
      ) : (
        <>
          {!seen && <ErrorNotice error={error} />}
          <StartPanel
            config={config}
            id="flip"
            result={last?.game === "flip" && last.runId === seen?.id ? last : undefined}
            busy={busy}
            onStart={() => {
              setSeen(undefined);
              void send({ type: "minigames.flipStart" });
            }}
          />
        </>
      )}
    </MinigameFrame>
  );
}

export const FlipScreen = minigameScreen(Flip);
