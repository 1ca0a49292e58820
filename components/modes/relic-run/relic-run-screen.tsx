"use client";

import { type ReactNode, useEffect, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { boutOf } from "@/lib/game/modes/relic-run/fight.ts";
import { relicRunSlice } from "@/lib/game/modes/relic-run/state.ts";
import { relicRunName } from "@/lib/i18n/relic-run/name.ts";
import { WithGame } from "../../shell/with-game.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { FightView } from "./fight-view.tsx";
import { RunJourney } from "./journey.tsx";
import { RunMenu } from "./run-menu.tsx";
import { Trailhead } from "./trailhead.tsx";
import { useShow } from "./use-show.ts";
import "./relic-run.css";

function RelicRun(game: Game): ReactNode {
  const t = useTranslate();
  const { config } = game;
  const commander = useCommand();
  const progress = relicRunSlice.read(game.player);
  const { step } = progress;
  const [firstStep] = useState(step);
  const show = useShow(step, commander);
  const run = show.scene?.bout.run ?? progress.run;
  const bout = show.scene?.bout ?? (run && boutOf(run));

  // The map scrolls to the next row by itself, and every other view starts at its top.
  const view = run ? (run.room?.kind ?? "map") : "trailhead";
  useEffect(() => {
    if (view !== "map") scrollTo(0, 0);
  }, [view]);
  useInputGuard(!bout && view !== "map" && view);

  if (!run) return <Trailhead game={game} progress={progress} commander={commander} justEnded={step > firstStep} />;
  const menu = (
    <RunMenu
      game={game}
      run={run}
      disabled={commander.busy || show.scene !== undefined}
      onGiveUp={() => commander.send({ type: "relicRun.giveUp", step })}
    />
  );
  return (
    <>
      <h1 className="sr-only">{t(relicRunName)}</h1>
      {bout ? (
        <FightView config={config} bout={bout} show={show} menu={menu}>
          <ErrorNotice error={commander.error} />
        </FightView>
      ) : (
        <RunJourney config={config} run={run} step={step} commander={commander} show={show}>
          {menu}
        </RunJourney>
      )}
    </>
  );
}

export function RelicRunScreen(): ReactNode {
  return <WithGame screen={RelicRun} />;
}
