import { type ReactNode, useEffect, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Control } from "@/lib/client/operations/keys.ts";
import { Pad } from "@/lib/client/operations/pad.ts";
import type { OperationRun } from "@/lib/client/operations/run.ts";
import { refreshPlayer } from "@/lib/client/shown-player.ts";
import { TICKS_PER_SECOND } from "@/lib/game/modes/operations/field/geometry.ts";
import type { FieldAction } from "@/lib/game/modes/operations/field/step.ts";
import type { Operation } from "@/lib/game/modes/operations/state.ts";
import { withIssuedLoadout } from "@/lib/game/systems/loadout/deployment.ts";
import { hudMessages, menuMessages as m } from "@/lib/i18n/operations/field.ts";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { ArenaCanvas } from "./arena-canvas.tsx";
import { captionOf, describeContract } from "./describe.ts";
import { BagDialog } from "./dialogs/bag-dialog.tsx";
import { MapDialog } from "./dialogs/map-dialog.tsx";
import { OfferDialog } from "./dialogs/offer-dialog.tsx";
import { PauseDialog } from "./dialogs/pause-dialog.tsx";
import { type Station, StationDialog, stationsOf } from "./dialogs/station-dialog.tsx";
import { Hud } from "./hud/hud.tsx";
import { REGION_INKS } from "./paint/colours.ts";
import { useFieldLoop } from "./use-field-loop.ts";
import { useKeyboard } from "./use-keyboard.ts";
import { useSecondThumb } from "./use-second-thumb.ts";

const GEAR_CARD_TICKS = 1.8 * TICKS_PER_SECOND;
const HINT_TICKS = 8 * TICKS_PER_SECOND;

type Menu = Station | "map" | "escape";

function Interruption({ run, onReopen }: { run: OperationRun; onReopen(): void }): ReactNode {
  const t = useTranslate();
  const isWaiting = run.isSilent || (run.field.world.ending && run.trouble);
  if (!run.broken && !isWaiting) return null;
  return (
    <div className="absolute inset-0 grid place-items-center bg-ink/40 p-3">
      <div className="flex max-w-sm flex-col gap-2 border border-ink bg-canvas p-3">
        {!run.broken && <Notice tone="warning">{t(m.silent)}</Notice>}
        <ErrorNotice error={run.broken ?? run.trouble} />
        {run.broken && (
          <Button look="primary" onClick={() => refreshPlayer().then(onReopen)}>
            {t(m.continueHere)}
          </Button>
        )}
        <ButtonLink href="/">{t(m.leave)}</ButtonLink>
      </div>
    </div>
  );
}

interface FieldScreenProps {
  game: Game;
  operation: Operation;
  run: OperationRun;
  onReopen(): void;
}

export function FieldScreen({ game, operation: { choice, heroCardId }, run, onReopen }: FieldScreenProps): ReactNode {
  const t = useTranslate();
  const { config } = game;
  const { field } = run;
  const { world } = field;
  const [pad] = useState(() => new Pad());
  const [menu, setMenu] = useState<Menu | undefined>(world.tick > 0 && !world.offer ? "escape" : undefined);
  const [gearChangedAt, setGearChangedAt] = useState(0);
  const regionInk =
    REGION_INKS[config.operationRegions.find(({ id }) => id === choice.regionId)?.regionColour ?? "slate"];
  const { canvas, act } = useFieldLoop({
    run,
    pad,
    look: { config, heroCardId, regionInk, caption: (signal) => captionOf(config, signal, t) },
    isPaused: menu !== undefined,
    onSignal: ({ type }) => type === "swapped" && setGearChangedAt(world.tick),
  });

  const isHalted = run.isSilent || world.ending !== null || run.broken !== null;
  function toggleMenu(control: Control | "escape"): void {
    const wanted = [...stationsOf(config), "map" as const, "escape" as const].find((each) => each === control);
    if (wanted && !world.offer && !isHalted) setMenu(menu === wanted ? undefined : wanted);
  }
  useKeyboard(pad, toggleMenu);
  const offerKey = world.offer && `${world.tick} ${world.offersDue.length}`;
  useInputGuard(offerKey);
  const secondThumb = useSecondThumb();
  function trigger(control: Control | "escape"): void {
    if (control !== "escape") pad.press(control);
    toggleMenu(control);
  }

  // Nobody should come back to a fight that is already moving.
  const { isSilent } = run;
  useEffect(() => (isSilent ? () => setMenu("escape") : undefined), [isSilent]);
  useEffect(() => {
    if (menu) void run.flush();
  }, [menu, run]);
  useEffect(() => {
    const listening = new AbortController();
    const pause = (): void => {
      run.keep();
      if (!run.field.world.offer && !run.field.world.ending) setMenu((open) => open ?? "escape");
    };
    addEventListener("blur", pause, listening);
    addEventListener("pagehide", pause, listening);
    document.addEventListener("visibilitychange", pause, listening);
    return () => listening.abort();
  }, [run]);

  const close = (): void => setMenu(undefined);
  function actAndClose(action: FieldAction): void {
    act(action);
    close();
  }
  function choose(place: number): void {
    const kind = world.offer?.choices[place]?.kind;
    act(["choose", place]);
    if (kind === "weapon" || kind === "evolution") setGearChangedAt(world.tick);
  }

  function dialog(): ReactNode {
    if (isHalted) return <Interruption run={run} onReopen={onReopen} />;
    if (world.offer)
      return <OfferDialog key={offerKey} config={config} field={field} offer={world.offer} onChoose={choose} />;
    if (menu === "escape")
      return <PauseDialog isFree={choice.free} onAbandon={() => actAndClose(["abandon", 0])} onClose={close} />;
    if (menu === "map")
      return <MapDialog field={field} onWarp={(room) => actAndClose(["warp", room])} onClose={close} />;
    if (menu === "bag")
      return <BagDialog config={config} field={field} onDrop={(key) => act(["drop", key])} onClose={close} />;
    const player = choice.free ? withIssuedLoadout(game.player) : game.player;
    return menu && <StationDialog key={menu} game={{ ...game, player }} station={menu} onClose={close} />;
  }

  return (
    <div data-immersive className="fixed inset-0 z-30 overflow-hidden bg-canvas" {...secondThumb}>
      <ArenaCanvas ref={canvas} label={t(hudMessages.field)} pad={pad} />
      {world.tick < world.hero.safeUntil - 10 && (
        <div className="pointer-events-none absolute inset-0 border-8 border-danger/70" />
      )}
      <div className="pointer-events-none absolute inset-y-0 right-(--safe-right) left-(--safe-left)">
        <Hud
          field={field}
          config={config}
          title={describeContract(config, choice, t)}
          showsGear={world.tick < gearChangedAt + GEAR_CARD_TICKS}
          trigger={trigger}
        />
        {world.tick < HINT_TICKS && world.room === 0 && (
          <p data-hud="prompt" className="w-max border border-ink/30 bg-canvas/85 p-2 text-center">
            {t(m.howToPlay)}
          </p>
        )}
      </div>
      {dialog()}
    </div>
  );
}
