import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useRun } from "@/lib/client/minigames/use-run.ts";
import type { ReplayedGame } from "@/lib/game/modes/minigames/games.ts";
import type { Scored } from "@/lib/game/modes/minigames/simulation.ts";
import { minigameMessages as m } from "@/lib/i18n/minigames/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { PlayStage } from "../../ui/play-layout.tsx";
import type { GameParts } from "./board.ts";
import { Cover } from "./cover.tsx";
import { MinigameFrame, minigameScreen, ScoreFigures } from "./frame.tsx";
import { RunningGame } from "./running-game.tsx";
import { StartPanel } from "./start-panel.tsx";

function Replayed<Id extends ReplayedGame, World extends Scored>(props: {
  game: Game;
  parts: GameParts<Id, World>;
}): ReactNode {
  const { game, parts } = props;
  const { config } = game;
  const t = useTranslate();
  const { open, result, busy, error, start, keep, sendLog } = useRun(game.player, parts.id);
  // The board outlasts its run by a moment, while the host judges.
  const [onBoard, setOnBoard] = useState<typeof open>();
  if (open && !open.kept.finished && open.run.id !== onBoard?.run.id) setOnBoard(open);
  useInputGuard(!onBoard && (open ? "judging" : "result"));

  return (
    <MinigameFrame id={parts.id} playing={onBoard !== undefined} figures={<ScoreFigures game={game} id={parts.id} />}>
      {!onBoard && <ErrorNotice error={error} />}
      {onBoard ? (
        <RunningGame
          key={onBoard.run.id}
          config={config}
          parts={parts}
          deal={onBoard.run}
          played={onBoard.kept}
          keep={keep}
          onDone={() => setOnBoard(undefined)}
        />
      ) : open ? (
        <>
          <PlayStage>
            <Cover config={config} id={parts.id} />
          </PlayStage>
          <p role="status" className="py-3 text-center">
            {t(m.judging)}
          </p>
          <Button disabled={busy} onClick={sendLog}>
            {t(frameMessages.retry)}
          </Button>
        </>
      ) : (
        <StartPanel config={config} id={parts.id} result={result} busy={busy} onStart={start}>
          {parts.Legend && <parts.Legend config={config} />}
        </StartPanel>
      )}
    </MinigameFrame>
  );
}

/** Makes a replayed game's page: start, play, pause, verdict and pay. */
export function replayedScreen<Id extends ReplayedGame, World extends Scored>(
  parts: GameParts<Id, World>,
): () => ReactNode {
  return minigameScreen(({ game }) => <Replayed game={game} parts={parts} />);
}
