"use client";

import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useKeyNames } from "@/lib/client/keyboard/keyboard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { Refused } from "@/lib/client/refused.ts";
import { useExplorer } from "@/lib/client/rpg/use-explorer.ts";
import { HEIGHT, WIDTH } from "@/lib/game/modes/rpg/grid.ts";
import { nextGoal } from "@/lib/game/modes/rpg/route.ts";
import { rpgSlice } from "@/lib/game/modes/rpg/state.ts";
import { rpgMessages as m } from "@/lib/i18n/rpg/messages.ts";
import { WithGame } from "../../shell/with-game.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { PageTitle } from "../../ui/panel.tsx";
import { PlayBoard, PlayHead, PlayLayout } from "../../ui/play-layout.tsx";
import { KADAN } from "./cast.ts";
import { RpgChapterList } from "./chapter-list.tsx";
import { Controls } from "./controls.tsx";
import { chapterTitle, sceneOf } from "./describe.ts";
import { EndingDialog } from "./ending-dialog.tsx";
import { RpgMapView } from "./map-view.tsx";
import { MonsterDialog } from "./monster-dialog.tsx";
import { PursePanel, QuestPanel, StatsPanel } from "./side-panels.tsx";
import { Speech } from "./speech.tsx";

const CLOSED = new Refused("feature_off");
/** How long the AUTO RUNNER leaves words to be read. Bytes are the measure, as a Korean or Chinese letter says more. */
const GLANCE_MS = 700;
const MS_A_BYTE = 25;

function Journey(game: Game): ReactNode {
  const t = useTranslate();
  const { config, player } = game;
  const explorer = useExplorer(
    player,
    (met) => GLANCE_MS + MS_A_BYTE * new TextEncoder().encode(sceneOf(config, met, t).words).length,
  );
  const { journey, meeting, prompt } = explorer;
  useInputGuard(prompt);
  const keyNames = useKeyNames();
  const goal = nextGoal(journey).thing;
  const scene = meeting ? sceneOf(config, meeting, t) : { look: KADAN, words: t(m.howTo, keyNames) };
  const { purse } = rpgSlice.read(player);
  return (
    <>
      <div className="grid grid-cols-1 items-start gap-x-4 gap-y-2 lg:grid-cols-[1fr_25rem] lg:grid-rows-[auto_auto_1fr]">
        <PlayLayout className="lg:contents">
          <PlayHead className="lg:col-span-2">
            <div className="flex flex-1 flex-wrap items-baseline justify-between gap-x-3">
              <h1 className="text-xs text-mute uppercase">{t(m.title)}</h1>
              <span className="text-xs">{t(m.cycle, { cycle: journey.cycle })}</span>
              <h2 className="w-full text-[15px] font-bold lg:text-2xl">{chapterTitle(config, journey.chapter, t)}</h2>
            </div>
          </PlayHead>
          <PlayBoard
            ratio={WIDTH / HEIGHT}
            className="max-sm:not-sideways:-mx-3 max-sm:not-sideways:w-[calc(100%+1.5rem)] lg:row-span-2"
          >
            <RpgMapView key={`${journey.cycle}:${journey.chapter}`} config={config} explorer={explorer} goal={goal} />
          </PlayBoard>
          <div className="flex flex-col gap-2 short:gap-1 sideways:grow sideways:flex-col-reverse">
            <Controls config={config} explorer={explorer} goal={goal} />
            <div
              role="status"
              data-testid="speech"
              className="min-h-36 border border-ink p-2 lg:-order-1 lg:min-h-40 sideways:grow"
            >
              <Speech key={scene.words} config={config} scene={scene} />
              {meeting && scene.reward && purse > 0 && (
                <p className="pt-1 text-xs text-warning-deep">{t(m.waiting, { amount: purse })}</p>
              )}
            </div>
            <ErrorNotice error={explorer.error} />
          </div>
        </PlayLayout>
        <div className="flex flex-col gap-2">
          <QuestPanel config={config} journey={journey} />
          <StatsPanel config={config} journey={journey} />
        </div>
      </div>
      <PursePanel {...game} />
      <RpgChapterList config={config} explorer={explorer} />
      {prompt === "bell" && <EndingDialog config={config} explorer={explorer} />}
      {prompt && prompt !== "bell" && <MonsterDialog game={game} explorer={explorer} monster={prompt} />}
    </>
  );
}

function Rpg(game: Game): ReactNode {
  const t = useTranslate();
  if (game.config.rpg.open) return <Journey {...game} />;
  return (
    <>
      <PageTitle>{t(m.title)}</PageTitle>
      <ErrorNotice error={CLOSED} />
      <PursePanel {...game} />
    </>
  );
}

export function RpgScreen(): ReactNode {
  return <WithGame screen={Rpg} />;
}
