import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Owner } from "@/lib/game/engine/board.ts";
import { sum } from "@/lib/game/kernel/lists.ts";
import type { Beat, Vitals } from "@/lib/game/modes/relic-run/events.ts";
import { fightMessages } from "@/lib/i18n/relic-run/fight.ts";
import { runMessages as m } from "@/lib/i18n/relic-run/messages.ts";
import { classes } from "../../ui/classes.ts";
import { Gauge } from "../../ui/gauge.tsx";
import { RunIcon } from "./icons.tsx";

interface HealthProps {
  label: string;
  owner: Owner;
  hp: number;
  max: number;
  /** What has been shown since the player last acted. Its damage stays beside the figure. */
  beats: Beat[];
}

export function Health({ label, owner, hp, max, beats }: HealthProps): ReactNode {
  const t = useTranslate();
  const hits = beats.flatMap(({ what }) => (what.kind === "flip" && what.victim === owner ? what : []));
  const damage = sum(hits.map((hit) => hit.damage));
  const blocked = sum(hits.map((hit) => hit.blocked));
  const healed = sum(
    beats.map(({ what }) => (owner === 0 && what.kind === "relic" && what.effect === "healOnAttack" ? what.amount : 0)),
  );
  return (
    <div className="min-w-0 flex-1">
      <p role="status" className="flex min-h-5 items-center gap-1 text-[13px] leading-none font-bold whitespace-nowrap">
        <span className="whitespace-normal">{label}</span>
        <span>
          {hp}/{max}
        </span>
        <span
          key={`${hits.length}:${healed}`}
          className="ml-auto flex animate-cheer gap-0.5 text-[11px] text-canvas *:rounded-sm *:p-0.5"
        >
          {healed > 0 && <span className="bg-success-deep">+{healed}</span>}
          {blocked > 0 && (
            <span role="img" aria-label={t(fightMessages.blocked, { blocked })} className="flex bg-accent-deep">
              <RunIcon name="block" className="size-[11px] fill-canvas!" />
              {blocked}
            </span>
          )}
          {damage > 0 && <span className="bg-danger-deep">−{damage}</span>}
        </span>
      </p>
      <Gauge label={label} value={hp} max={max} color={`var(--color-${owner === 0 ? "accent" : "danger"})`} />
    </div>
  );
}

export function VitalsBar({ vitals, maxHp, beats }: { vitals: Vitals; maxHp: number; beats: Beat[] }): ReactNode {
  const t = useTranslate();
  const last = beats.at(-1)?.what;
  const isHurt = last?.kind === "flip" && last.victim === 0 && last.damage > 0;
  return (
    <div className={classes("flex items-end gap-2", isHurt && "animate-hit")}>
      <Health label={t(m.hp)} owner={0} hp={vitals.hp} max={maxHp} beats={beats} />
      {(["block", "energy", "gold"] as const).map((figure) => (
        <p
          key={figure}
          data-testid={figure}
          className="flex min-w-10 flex-col items-center leading-none whitespace-nowrap"
        >
          <span className="pb-0.5 text-[11px] text-mute">{t(m[figure])}</span>{" "}
          <b key={vitals[figure]} className="flex animate-land items-center gap-0.5 text-base leading-none">
            <RunIcon name={figure} className="size-3.5" />
            {vitals[figure]}
          </b>
        </p>
      ))}
    </div>
  );
}
