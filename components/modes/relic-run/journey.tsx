import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { vitalsOf } from "@/lib/game/modes/relic-run/fight.ts";
import { runMessages as m } from "@/lib/i18n/relic-run/messages.ts";
import { relicMessages } from "@/lib/i18n/relic-run/relics.ts";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayHead, PlayLayout } from "../../ui/play-layout.tsx";
import { CardGrid } from "./card-grid.tsx";
import { RunMapView } from "./map-view.tsx";
import { RelicBar } from "./relic-bar.tsx";
import { RelicList } from "./relic-list.tsx";
import { Rest, type RoomProps, Shop, Spoils } from "./rooms.tsx";
import type { Show } from "./use-show.ts";
import { VitalsBar } from "./vitals-bar.tsx";

/** A run between its fights: the map or a room, under figures that stay in view. */
export function RunJourney({ show, children, ...props }: RoomProps & { show: Show; children: ReactNode }): ReactNode {
  const t = useTranslate();
  const { config, run, commander } = props;
  const { room, terms } = run;
  const figures = (
    <div className="flex min-w-0 flex-1 flex-col gap-2 short:gap-1">
      <VitalsBar vitals={{ ...vitalsOf(run), energy: terms.turnEnergy }} maxHp={terms.runHp} beats={[]} />
      <RelicBar config={config} relics={run.relics} beats={show.beats} />
      <ErrorNotice error={commander.error} />
    </div>
  );
  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-2 lg:gap-x-6">
      {room ? (
        <PlayLayout className="lg:contents">
          <PlayHead className="lg:col-span-2 lg:-mt-2 lg:border-b lg:py-2">{figures}</PlayHead>
          {room.kind === "spoils" && <Spoils {...props} room={room} />}
          {room.kind === "shop" && <Shop {...props} room={room} />}
          {room.kind === "rest" && <Rest {...props} room={room} />}
        </PlayLayout>
      ) : (
        <>
          <div className="sticky top-12 z-10 -mt-2 border-b bg-canvas py-2 lg:col-span-2">{figures}</div>
          <Panel title={t(m.chooseWay)}>
            <RunMapView key={props.step} config={config} run={run} onEnter={show.enter} />
          </Panel>
        </>
      )}
      <div className="flex flex-col gap-3 lg:sticky lg:top-36">
        <Panel title={t(m.deck, { count: run.deck.length })}>
          <CardGrid config={config} cards={run.deck} />
        </Panel>
        <Panel title={t(relicMessages.relics)}>
          <RelicList config={config} relics={run.relics} />
        </Panel>
        {children}
      </div>
    </div>
  );
}
