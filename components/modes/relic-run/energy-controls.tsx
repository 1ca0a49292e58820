import type { ReactNode } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { GAINS } from "@/lib/client/audio/scores/relic-run.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { mapSides, SIDES, type Side } from "@/lib/game/engine/card.ts";
import { costOf, MAX_FOCUS, type Spending } from "@/lib/game/modes/relic-run/fight.ts";
import { fightSideNames, fightMessages as m } from "@/lib/i18n/relic-run/fight.ts";
import { Button } from "../../ui/button.tsx";
import { RunIcon } from "./icons.tsx";

export const NOTHING_SPENT: Spending = { guard: 0, focus: [0, 0, 0, 0] };

const ARROWS = ["↑", "→", "↓", "←"];
const SIDE_NAMES = [fightSideNames.top, fightSideNames.right, fightSideNames.bottom, fightSideNames.left] as const;

interface EnergyControlsProps {
  spending: Spending;
  /** Still to spend. None while it is not the player's turn. */
  energy: number;
  guardBlock: number;
  hasCard: boolean;
  onChange(spending: Spending): void;
}

/** Nothing is sent until the card is placed, so all of it can be undone. */
export function EnergyControls({ spending, energy, guardBlock, hasCard, onChange }: EnergyControlsProps): ReactNode {
  const t = useTranslate();
  const { guard, focus } = spending;

  function addGuard(): void {
    playCue(GAINS.block);
    onChange({ focus, guard: guard + 1 });
  }

  function addFocus(side: Side): void {
    playCue(GAINS.energy);
    onChange({ guard, focus: mapSides(focus, (points, each) => points + Number(each === side)) });
  }

  return (
    <div className="flex gap-1 *:flex-auto *:flex-col *:px-0.5! *:py-0! *:whitespace-nowrap">
      <Button data-own-sound disabled={energy === 0} onClick={addGuard} className="basis-16">
        {t(m.guard)}{" "}
        <span className="flex items-center gap-0.5 font-bold">
          <RunIcon name="block" className="size-3" />+{guardBlock}
        </span>
      </Button>
      {SIDES.map((side) => (
        <Button
          key={side}
          data-own-sound
          aria-label={t(m.focusOn, { side: t(SIDE_NAMES[side]) })}
          disabled={energy === 0 || !hasCard || focus[side] === MAX_FOCUS}
          onClick={() => addFocus(side)}
          className={focus[side] > 0 ? "border-ink! bg-warning/30! text-ink!" : undefined}
        >
          <span className="text-[11px]">{t(m.focus)}</span>
          <b>
            {ARROWS[side]}
            {focus[side] > 0 && `+${focus[side]}`}
          </b>
        </Button>
      ))}
      <Button disabled={costOf(spending) === 0} onClick={() => onChange(NOTHING_SPENT)}>
        {t(m.undo)}
      </Button>
    </div>
  );
}
