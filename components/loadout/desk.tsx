import type { ReactNode } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import type { Score } from "@/lib/client/audio/score.ts";
import type { Game } from "@/lib/client/game.ts";
import type { CommandOutcome } from "@/lib/client/host.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import type { Command } from "@/lib/game/play/commands.ts";
import type { Loadout } from "@/lib/game/systems/loadout/state.ts";
import { loadoutOf } from "@/lib/game/systems/loadout/storage.ts";
import { loadoutMessages as m } from "@/lib/i18n/loadout/messages.ts";
import { ErrorNotice, Notice } from "../ui/notice.tsx";

/** What each of the loadout's panels works with. */
export interface Desk extends Game {
  loadout: Loadout;
  /** Plays `cue` unless the command is refused. */
  act(command: Command, cue?: Score): Promise<CommandOutcome | undefined>;
}

interface WithDeskProps {
  game: Game;
  /** False when a feature switch has turned the panel off. */
  isOn?: boolean;
  panel(desk: Desk): ReactNode;
}

/** Shows a panel's refusals, and makes it read-only while the loadout is in the field. */
export function WithDesk({ game, isOn = true, panel: Panel }: WithDeskProps): ReactNode {
  const t = useTranslate();
  const { send, error } = useCommand();
  const loadout = loadoutOf(game.player, game.config);
  async function act(command: Command, cue?: Score): Promise<CommandOutcome | undefined> {
    const outcome = await send(command);
    if (outcome && cue) playCue(cue);
    return outcome;
  }
  if (!isOn) return <Notice tone="warning">{t(m.switchedOff)}</Notice>;
  return (
    <div className="@container flex flex-col gap-3">
      {loadout.deployed && <Notice tone="warning">{t(m.deployed)}</Notice>}
      {error && (
        <div className="sticky top-14 z-[2]">
          <ErrorNotice error={error} />
        </div>
      )}
      <Panel {...game} loadout={loadout} act={act} />
    </div>
  );
}

export function DeskSection({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className="flex min-w-0 flex-col gap-2">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3 border-b border-ink">
        <h2 className="text-[15px] font-bold uppercase">{title}</h2>
        <span className="text-xs text-body">{aside}</span>
      </div>
      {children}
    </section>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-xs text-mute">{children}</p>;
}

/** Side by side on a wide page, and stacked on a phone or in a dialog. */
export const TWO_COLUMNS = "grid grid-cols-1 items-start gap-x-8 gap-y-5 @3xl:grid-cols-2";
export const LIST_IN_COLUMNS = "grid grid-cols-1 gap-x-8 @3xl:grid-cols-2";
