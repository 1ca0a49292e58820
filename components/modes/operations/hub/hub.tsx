import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { Pad } from "@/lib/client/operations/pad.ts";
import { avatarOf } from "@/lib/game/systems/profile/avatar.ts";
import { operationsHubMessages as m, stationNames } from "@/lib/i18n/operations/messages.ts";
import { operationsName } from "@/lib/i18n/operations/name.ts";
import { Button, ButtonLink } from "../../../ui/button.tsx";
import { PageTitle } from "../../../ui/panel.tsx";
import { OperationBriefing } from "../briefing/briefing.tsx";
import { QuickDeploy } from "../briefing/deploy.tsx";
import { type Station, StationDialog, stationsOf } from "../dialogs/station-dialog.tsx";
import { KeyBadge } from "../hud/actions.tsx";
import { Rankings } from "../rankings.tsx";
import { useKeyboard } from "../use-keyboard.ts";
import { type HubPlace, HubRoom } from "./hub-room.tsx";

export function Hub({ game }: { game: Game }): ReactNode {
  const t = useTranslate();
  const { config, player } = game;
  const { startHub, runSetup } = config.features;
  const [pad] = useState(() => new Pad());
  const [station, setStation] = useState<Station>();
  const [isAtGate, setAtGate] = useState(false);
  const stations = stationsOf(config);
  useKeyboard(pad, (control) => {
    const wanted = stations.find((each) => each === control);
    if (wanted) setStation(station === wanted ? undefined : wanted);
    if (control === "escape") setAtGate(false);
  });
  const visit = (place: HubPlace): void => (place === "gate" ? setAtGate(true) : setStation(place));
  const dialog = station && (
    <StationDialog key={station} game={game} station={station} onClose={() => setStation(undefined)} />
  );

  if (runSetup && (isAtGate || !startHub))
    return (
      <>
        <OperationBriefing game={game} onStation={setStation} onBack={startHub ? () => setAtGate(false) : undefined} />
        {dialog}
      </>
    );
  return (
    <>
      <div className="flex items-center justify-between gap-2">
        <PageTitle>{t(operationsName)}</PageTitle>
        <ButtonLink href="/loadout">{t(m.loadout)}</ButtonLink>
      </div>
      {startHub && (
        <>
          <HubRoom
            config={config}
            heroCardId={avatarOf(player)}
            pad={pad}
            isPaused={station !== undefined || isAtGate}
            onVisit={visit}
          />
          <p className="text-[13px] text-body">{t(m.howToWalk)}</p>
        </>
      )}
      <div className="grid grid-cols-3 gap-1.5 md:grid-cols-7">
        <Button look="primary" onClick={() => visit("gate")} className="max-md:col-span-3">
          {t(m.toGate)}
        </Button>
        {stations.map((each) => (
          <Button key={each} onClick={() => setStation(each)} className="px-1!">
            {t(stationNames[each])}
            {each !== "shop" && each !== "crafting" && (
              <span aria-hidden>
                <KeyBadge control={each} />
              </span>
            )}
          </Button>
        ))}
      </div>
      <Rankings game={game} />
      {isAtGate && <QuickDeploy game={game} onClose={() => setAtGate(false)} />}
      {dialog}
    </>
  );
}
