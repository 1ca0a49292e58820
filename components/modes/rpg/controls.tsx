import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Explorer } from "@/lib/client/rpg/use-explorer.ts";
import { useWalkKeys } from "@/lib/client/rpg/use-walk-keys.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { HEADINGS } from "@/lib/game/modes/rpg/grid.ts";
import { mapOf, type Thing, tileOf } from "@/lib/game/modes/rpg/maps.ts";
import { directionNames, rpgMessages as m } from "@/lib/i18n/rpg/messages.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Marker } from "../../ui/panel.tsx";
import { describeGoal } from "./describe.ts";

const PAD = {
  U: { arrow: "↑", place: "col-start-2 row-start-1" },
  R: { arrow: "→", place: "col-start-3 row-start-2" },
  D: { arrow: "↓", place: "col-start-2 row-start-2" },
  L: { arrow: "←", place: "col-start-1 row-start-2" },
};

function Pad({ press, release }: Explorer): ReactNode {
  const t = useTranslate();
  return (
    <fieldset aria-label={t(m.pad)} data-own-sound className="grid grid-cols-[repeat(3,3.25rem)] gap-1">
      {HEADINGS.map((direction) => (
        <Button
          key={direction}
          aria-label={t(directionNames[direction])}
          className={classes("h-13 short:h-11 touch-none text-xl! select-none", PAD[direction].place)}
          onPointerDown={() => press(direction)}
          onPointerUp={() => release(direction)}
          onPointerLeave={() => release(direction)}
          onContextMenu={(event) => event.preventDefault()}
          // A keyboard or a screen reader clicks without a pointer.
          onClick={({ detail }) => {
            if (detail === 0) press(direction);
            release(direction);
          }}
        >
          {PAD[direction].arrow}
        </Button>
      ))}
    </fieldset>
  );
}

export function Controls({ config, explorer, goal }: { config: Config; explorer: Explorer; goal: Thing }): ReactNode {
  const t = useTranslate();
  const { journey, auto, setAuto, walkTo } = explorer;
  useWalkKeys(explorer);
  return (
    <div className="grid grid-cols-[auto_1fr] gap-2">
      <Pad {...explorer} />
      <div className="grid min-w-0 grid-rows-2 gap-1">
        <Button
          className="flex-col px-1! py-0! text-xs!"
          onClick={() => walkTo(tileOf(mapOf(journey), goal))}
          data-testid="goal"
        >
          <span className="text-mute">{t(m.next)}</span>
          <b>{describeGoal(config, journey, goal, t)}</b>
        </Button>
        <Button look={auto ? "primary" : "plain"} aria-pressed={auto} onClick={() => setAuto(!auto)}>
          <Marker>{auto ? "■" : ">"}</Marker>
          {t(m.auto)}
        </Button>
      </div>
    </div>
  );
}
