"use client";

import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { wouldAssist } from "@/lib/game/systems/review/replay.ts";
import { WithGame } from "../../shell/with-game.tsx";
import { whyNoDrills } from "./closure.ts";
import { CoachScreen } from "./coach-screen.tsx";
import { DrillView } from "./drill-view.tsx";
import { useDrills } from "./use-drills.ts";

function Drills(game: Game): ReactNode {
  const drills = useDrills(game);
  const ready = drills.filter(({ isReady }) => isReady);
  // An answered drill is no longer due, and stays on the board until the player moves on.
  const [shown, show] = useState(ready[0]);
  if (!shown && ready[0]) show(ready[0]);
  if (!shown || whyNoDrills(game) || wouldAssist(shown.setup, game.player.battle)) return <CoachScreen />;
  const next = ready.find(({ code }) => code !== shown.code);
  return (
    <DrillView
      key={shown.code}
      game={game}
      drill={drills.find(({ code }) => code === shown.code) ?? shown}
      due={ready.length}
      onNext={next && (() => show(next))}
    />
  );
}

export function DrillScreen(): ReactNode {
  return <WithGame screen={Drills} />;
}
