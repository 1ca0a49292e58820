"use client";

import type { ReactNode } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { STEP } from "@/lib/client/audio/scores/minigames.ts";
import { BUMP, GEM } from "@/lib/client/audio/scores/skill-games.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useKeys } from "@/lib/client/minigames/use-keys.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { HEIST_MOVES, type HeistMove, ROOM } from "@/lib/game/modes/minigames/heist/level.ts";
import { type HeistWorld, heist, POINTS_FOR_GEM } from "@/lib/game/modes/minigames/heist/rules.ts";
import { heistMessages as m } from "@/lib/i18n/minigames/heist.ts";
import { buttonClasses } from "../../../ui/button.tsx";
import { PlayBoard } from "../../../ui/play-layout.tsx";
import type { BoardProps } from "../board.ts";
import { PressButton } from "../pad.tsx";
import { replayedScreen } from "../replayed-screen.tsx";
import { arrowKeys, IN_ROUNDS, PieceKey, RoundLine, RoundVerdict } from "../rounds.tsx";
import { Gem, GuardPiece, Seen, SeenNext, Vault } from "./pieces.tsx";
import { HeistRoom } from "./room.tsx";

const CONTROLS = [
  ["left", "←", "col-start-1 row-start-1 row-span-2"],
  ["up", "↑", "col-start-2 row-start-1"],
  ["down", "↓", "col-start-2 row-start-2"],
  ["right", "→", "col-start-3 row-start-1 row-span-2"],
  ["wait", undefined, "col-start-4 row-start-1 row-span-2"],
] as const;

function Board({ config, world, press }: BoardProps<HeistWorld>): ReactNode {
  const t = useTranslate();
  const { board, verdict, round, settings } = world;
  const hasForecast = round < settings.heistForecasts;

  function go(move: HeistMove): void {
    const hadGem = world.board.thief.hasGem;
    if (press(HEIST_MOVES.indexOf(move))) playCue(world.board.thief.hasGem === hadGem ? STEP : GEM);
    else if (!world.verdict) playCue(BUMP);
  }
  useKeys({ ...arrowKeys(go), Space: () => go("wait") });

  return (
    <>
      <RoundLine world={world} name={m.round}>
        {!hasForecast && settings.heistForecasts > 0 && (
          <p className="animate-cheer bg-warning px-1.5">{t(m.noForecast)}</p>
        )}
      </RoundLine>
      <PlayBoard>
        <div className="relative">
          <HeistRoom key={round} config={config} board={board} hasForecast={hasForecast && !verdict} go={go} />
          {verdict && (
            <RoundVerdict
              verdict={verdict}
              words={t(verdict.ends === "solved" ? m.opened : m.caught)}
              atTop={ROOM.row(board.thief.cell) > ROOM.side / 2}
            />
          )}
        </div>
      </PlayBoard>
      <div className="grid grid-cols-4 gap-1.5 lg:flex sideways:mt-auto">
        {CONTROLS.map(([move, arrow, place]) => (
          <PressButton
            key={move}
            aria-label={t(m[move])}
            onPress={() => go(move)}
            className={buttonClasses("plain", `flex-1 max-lg:min-h-13 ${place}`)}
          >
            {arrow ? <span className="text-2xl leading-none">{arrow}</span> : t(m[move])}
          </PressButton>
        ))}
      </div>
    </>
  );
}

function Legend({ config }: { config: Config }): ReactNode {
  const t = useTranslate();
  return (
    <PieceKey
      pieces={[
        [<Vault key="vault" />, t(m.vault)],
        [<Gem key="gem" />, t(m.gem, { points: POINTS_FOR_GEM })],
        [<Seen key="seen" />, t(m.seen)],
        [<SeenNext key="next" />, t(m.seenNext)],
        [<GuardPiece key="patrol" config={config} kind="patrol" facing="right" />, t(m.patrol)],
        [<GuardPiece key="sentry" config={config} kind="sentry" facing="up" />, t(m.sentry)],
      ]}
    />
  );
}

export const HeistScreen = replayedScreen({ id: "heist", simulation: heist, ...IN_ROUNDS, Board, Legend });
