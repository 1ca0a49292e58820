import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { sum } from "@/lib/game/kernel/lists.ts";
import type { Beat } from "@/lib/game/modes/relic-run/events.ts";
import type { RelicRule } from "@/lib/game/modes/relic-run/relics/config.ts";
import { relicMessages as m } from "@/lib/i18n/relic-run/relics.ts";
import { classes } from "../../ui/classes.ts";
import { relicName, stacksOf } from "./describe.ts";
import { RunIcon } from "./icons.tsx";

/** Beyond this, a short screen shows icons alone, and the rules name them. */
const NAMED_WHEN_SHORT = 2;

interface RelicBarProps {
  config: Config;
  relics: RelicRule[];
  /** What has been shown since the player last acted. */
  beats: Beat[];
}

/** A relic that fires pulses, and stays lit with what it gave until the player's next card. */
export function RelicBar({ config, relics, beats }: RelicBarProps): ReactNode {
  const t = useTranslate();
  const stacks = stacksOf(relics);
  return (
    <ul aria-label={t(m.relics)} className="flex flex-wrap gap-1 text-[11px] leading-[18px]">
      {relics.length === 0 && (
        <li className="text-mute">
          {t(m.relics)}: {t(m.none)}
        </li>
      )}
      {stacks.map(({ relic, copies }) => {
        const amounts = beats.flatMap(({ what }) =>
          what.kind === "relic" && what.relicId === relic.id ? what.amount : [],
        );
        const fired = amounts.length > 0;
        return (
          <li
            key={`${relic.id}:${amounts.length}`}
            className={classes(
              "relative flex min-h-5 items-center gap-1 rounded-sm border px-1",
              fired ? "relic-pulse border-ink bg-warning/30" : "border-ink/30",
            )}
          >
            <RunIcon name={relic.effect} className="size-3" />
            <span className={classes(stacks.length > NAMED_WHEN_SHORT && "short:sr-only")}>
              {relicName(config, relic.id, t)}
            </span>
            {copies > 1 && <b>×{copies}</b>}
            {fired && (
              <b className="absolute -top-2 -right-1 z-10 rounded-sm bg-ink px-0.5 text-[11px] leading-3 text-canvas">
                +{sum(amounts)}
              </b>
            )}
          </li>
        );
      })}
    </ul>
  );
}
