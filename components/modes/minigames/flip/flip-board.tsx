import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import type { Score } from "@/lib/client/audio/score.ts";
import { hitScore, SLIP, STEP, SWEEP } from "@/lib/client/audio/scores/minigames.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useTurns } from "@/lib/client/minigames/use-turns.ts";
import { useCommand } from "@/lib/client/player.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import {
  boardBonus,
  isBoardDone,
  missedCells,
  pairPoints,
  withBoardInPlay,
} from "@/lib/game/modes/minigames/flip/rules.ts";
import type { FlipRun } from "@/lib/game/modes/minigames/flip/state.ts";
import { findCard } from "@/lib/game/systems/cards/catalogue.ts";
import { flipMessages as m } from "@/lib/i18n/minigames/flip.ts";
import { minigameMessages } from "@/lib/i18n/minigames/messages.ts";
import { cardName } from "../../../cards/describe.ts";
import { FACTION_COLORS } from "../../../cards/looks.ts";
import { classes } from "../../../ui/classes.ts";
import { ErrorNotice } from "../../../ui/notice.tsx";
import { BoardTile } from "../board-tile.tsx";
import { DirectionPad } from "../pad.tsx";
import { PlayArea } from "../play-area.tsx";

/** How long a finished board stays up. */
const REST_MS = 1400;
const FEW_MISSES = 3;

function scoreOfTurn(run: FlipRun): Score {
  if (isBoardDone(run)) return SWEEP;
  if (run.picked.length < 2) return STEP;
  return missedCells(run).length > 0 ? SLIP : hitScore(run.streak);
}

function Back({ lifted }: { lifted: boolean }): ReactNode {
  return (
    <span
      className={classes(
        "absolute inset-0 animate-reveal bg-accent-deep p-[7%] transition-[scale] duration-150 [animation-duration:180ms]",
        lifted && "scale-x-25",
      )}
    >
      <span className="grid size-full place-items-center border border-canvas/50 text-xl font-bold text-canvas">
        [?]
      </span>
    </span>
  );
}

function Front({
  config,
  run,
  cell,
  cardId,
}: {
  config: Config;
  run: FlipRun;
  cell: number;
  cardId: number;
}): ReactNode {
  const isPicked = run.picked.includes(cell);
  const isMissed = missedCells(run).includes(cell);
  const faction = FACTION_COLORS[findCard(config, cardId)?.element ?? "human"];
  const badge = "block px-1.5 font-extrabold text-canvas";
  return (
    <BoardTile
      config={config}
      cardId={cardId}
      color={isMissed ? "var(--color-danger)" : faction}
      className={classes("animate-flip", !isPicked && !isBoardDone(run) && "opacity-35")}
    >
      {isMissed && <span className={classes(badge, "bg-danger-deep")}>×</span>}
      {isPicked && !isMissed && run.picked.length === 2 && (
        <span className={classes(badge, "animate-cheer bg-success-deep")}>+{pairPoints(run.streak)}</span>
      )}
    </BoardTile>
  );
}

export function FlipBoard({ config, run, onDone }: { config: Config; run: FlipRun; onDone(): void }): ReactNode {
  const t = useTranslate();
  const commander = useCommand();
  const { waiting, turn } = useTurns(run, commander);
  const [paused, setPaused] = useState(false);

  const [restedAt, setRestedAt] = useState<number>();
  const resting = run.over || (isBoardDone(run) && restedAt !== run.board);
  const moveOn = useEffectEvent(() => (run.over ? onDone() : setRestedAt(run.board)));
  useEffect(() => {
    if (!resting) return;
    const timer = setTimeout(() => moveOn(), REST_MS);
    return () => clearTimeout(timer);
  }, [resting]);

  const [turnsAtOpening] = useState(run.turns);
  const sound = useEffectEvent(() => playCue(scoreOfTurn(run)));
  useEffect(() => {
    if (run.turns !== turnsAtOpening) sound();
  }, [run.turns, turnsAtOpening]);

  async function end(): Promise<void> {
    if (await commander.send({ type: "minigames.flipEnd", runId: run.id })) onDone();
  }

  const shown = resting ? run : withBoardInPlay(run);
  const missed = missedCells(shown);
  const cells = shown.faces.map((cardId, cell) => {
    if (cardId === null) return { label: t(m.faceDown), face: <Back lifted={waiting.includes(cell)} /> };
    const name = cardName(config, cardId, t);
    const isPaired = !missed.includes(cell) && !(shown.picked.length === 1 && shown.picked[0] === cell);
    const face = <Front config={config} run={shown} cell={cell} cardId={cardId} />;
    return { label: isPaired ? t(m.paired, { name }) : name, face };
  });
  const misses = (
    <p className={classes("font-bold whitespace-nowrap", shown.missesLeft <= FEW_MISSES && "text-danger-deep")}>
      {t(m.missesLeft, { count: shown.missesLeft })}
    </p>
  );
  const news = isBoardDone(shown) ? t(m.boardDone, { bonus: boardBonus(shown) }) : shown.missesLeft === 0 && t(m.out);
  return (
    <PlayArea
      id="flip"
      score={run.score}
      goal={run.settings.scoreToClear}
      left={misses}
      paused={paused}
      setPaused={setPaused}
      onEnd={end}
      notice={<ErrorNotice error={commander.error} />}
    >
      <p className="flex justify-between text-[13px] font-bold">
        <span>{t(m.boardOf, { board: shown.board + 1, boards: run.settings.flipBoards.length })}</span>
        {t(minigameMessages.combo, { combo: shown.streak })}
      </p>
      <DirectionPad
        label={t(m.board)}
        columns={4}
        cells={cells}
        onPress={(cell) => !paused && !resting && turn(cell)}
      />
      <p role="status" className="sr-only">
        {shown.picked.map((cell) => cells[cell]?.label).join(", ")}
      </p>
      {news && (
        <p
          role="status"
          className="absolute inset-x-0 -top-1 animate-rise bg-ink py-1 text-center font-bold text-canvas sideways:static"
        >
          {news}
        </p>
      )}
    </PlayArea>
  );
}
