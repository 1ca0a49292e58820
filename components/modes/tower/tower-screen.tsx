"use client";

import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { nextFloor, withinTower } from "@/lib/game/modes/tower/climb.ts";
import { towerSlice } from "@/lib/game/modes/tower/state.ts";
import { towerMessages as m } from "@/lib/i18n/tower/messages.ts";
import { Leaderboard } from "../../boards/leaderboard.tsx";
import { WithGame } from "../../shell/with-game.tsx";
import { Gauge } from "../../ui/gauge.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageTitle, Panel } from "../../ui/panel.tsx";
import { FloorBriefing } from "./floor-briefing.tsx";
import { TowerMap } from "./tower-map.tsx";

function Tower(game: Game): ReactNode {
  const t = useTranslate();
  const { config, player } = game;
  const progress = towerSlice.read(player);
  const [picked, setPicked] = useState<number>();
  const next = nextFloor(config, progress);
  const shown = config.towerFloors.find(({ id }) => id === picked) ?? next;
  const total = config.towerFloors.length;
  const [reached, paid] = [withinTower(config, progress.best), withinTower(config, progress.paid)];
  const best = t(m.bestOf, { best: reached, total });

  function show(floor: number): void {
    setPicked(floor);
    // On a phone the briefing is above the map, out of sight.
    window.scrollTo({ top: 0 });
  }

  return (
    <>
      <div className="flex flex-col gap-1">
        <div className="flex flex-wrap items-baseline justify-between gap-x-3">
          <PageTitle>{t(m.title)}</PageTitle>
          <b className="text-[13px]">{best}</b>
        </div>
        <Gauge label={best} value={reached} max={total} color="var(--color-warning)" />
        <p className="text-xs text-body">{t(m.rules)}</p>
      </div>
      {progress.climbed >= total && <Notice tone="success">{t(m.summit)}</Notice>}
      {paid > reached && <Notice tone="warning">{t(m.carried, { floor: paid })}</Notice>}
      <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-2 lg:gap-4">
        <FloorBriefing key={`floor:${shown.id}`} game={game} floor={shown} />
        <TowerMap key={`${next.id}:${total}`} game={game} shown={shown} onShow={show} />
      </div>
      <Panel title={t(m.ranking)}>
        <Leaderboard board="tower" scoreTitle={t(m.best)} describe={(floor) => t(m.floor, { floor })} />
      </Panel>
    </>
  );
}

export function TowerScreen(): ReactNode {
  return <WithGame screen={Tower} />;
}
