import type { ReactNode } from "react";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { kindOf } from "@/lib/game/modes/operations/field/damage.ts";
import { FIGHTING_KINDS } from "@/lib/game/modes/operations/field/encounters.ts";
import { isInZone } from "@/lib/game/modes/operations/field/extraction.ts";
import type { Field } from "@/lib/game/modes/operations/field/field.ts";
import { TICKS_PER_SECOND } from "@/lib/game/modes/operations/field/geometry.ts";
import { bagValue } from "@/lib/game/modes/operations/field/loot.ts";
import { experienceToLeave } from "@/lib/game/modes/operations/field/spoils.ts";
import type { Enemy } from "@/lib/game/modes/operations/field/world.ts";
import { nameOfItem } from "@/lib/game/systems/loadout/catalogue.ts";
import { hudMessages as m } from "@/lib/i18n/operations/field.ts";
import { cardName } from "../../../cards/describe.ts";
import { classes } from "../../../ui/classes.ts";
import { Gauge } from "../../../ui/gauge.tsx";
import { clockText } from "../describe.ts";
import { Icon, type IconName } from "../icons.tsx";

const CARD = "flex-col justify-center gap-1 border border-ink/30 px-2";

function Figure({ icon, label, children }: { icon: IconName; label: string; children: ReactNode }): ReactNode {
  return (
    <span className="flex items-center gap-1 whitespace-nowrap">
      <Icon name={icon} />
      <span className="sr-only">{label}</span>
      {children}
    </span>
  );
}

function objectiveOf(field: Field, t: Translate): string {
  const { extraction, fight, enemies } = field.world;
  if (extraction.ticksLeft !== null)
    return t(isInZone(field) ? m.defend : m.defencePaused, {
      seconds: Math.ceil(extraction.ticksLeft / TICKS_PER_SECOND),
    });
  if (fight) return t(fight.waiting > 0 ? m.fightMore : m.fight, { count: enemies.length });
  return t(extraction.opened ? m[extraction.opened] : m.explore);
}

function Champion({ field, config, enemy }: { field: Field; config: Config; enemy: Enemy }): ReactNode {
  const t = useTranslate();
  const name = cardName(config, kindOf(field.setup, enemy).cardId, t);
  return (
    <div>
      <b className="block text-danger-deep">{t(enemy.rank === "boss" ? m.boss : m.miniboss, { name })}</b>
      <Gauge label={name} value={enemy.health} max={enemy.maxHealth} color="var(--color-danger)" />
    </div>
  );
}

interface MissionProps {
  field: Field;
  config: Config;
  title: string;
  dimmed: boolean;
}

export function HudMission({ field, config, title, dimmed }: MissionProps): ReactNode {
  const t = useTranslate();
  const { world, setup, terrain } = field;
  const champion = world.enemies.find(({ rank }) => rank === "boss" || rank === "miniboss");
  const seconds = Math.floor(world.tick / TICKS_PER_SECOND);
  const fights = [...terrain.rooms.keys()].filter((room) => FIGHTING_KINDS.includes(at(terrain.rooms, room).kind));
  const won = fights.filter((room) => world.cleared.includes(room)).length;
  const [countdown, until] = world.extraction.opened
    ? [m.limitIn, setup.limitSeconds]
    : [m.signalIn, setup.signalSeconds];
  return (
    <div data-hud="mission" className={classes("flex bg-canvas/85 transition-opacity", CARD, dimmed && "opacity-65")}>
      <p className="flex justify-between gap-2">
        <span>{title}</span>
        <Figure icon="goal" label={t(m.roomsWon)}>
          {won}/{fights.length}
        </Figure>
      </p>
      {champion ? (
        <Champion field={field} config={config} enemy={champion} />
      ) : (
        <p className={classes("font-bold", world.extraction.opened && "text-warning-deep")}>{objectiveOf(field, t)}</p>
      )}
      <p className="flex justify-between gap-2 whitespace-nowrap">
        <Figure icon="clock" label={t(m.survived)}>
          <time>{clockText(seconds)}</time>
        </Figure>
        {t(countdown, { time: clockText(Math.max(until - seconds, 0)) })}
      </p>
    </div>
  );
}

export function HudFigures({ field: { world } }: { field: Field }): ReactNode {
  const t = useTranslate();
  return (
    <p data-hud="figures" className="flex items-center justify-between gap-4 bg-canvas/60 px-1 text-[13px] font-bold">
      <Figure icon="level" label={t(m.level)}>
        {world.level}
      </Figure>
      <Figure icon="kills" label={t(m.kills)}>
        {world.kills}
      </Figure>
      <Figure icon="value" label={t(m.bagValue)}>
        {bagValue(world)}
      </Figure>
    </p>
  );
}

interface MeterProps {
  icon: IconName;
  label: string;
  value: number;
  max: number;
  look: string;
}

export function Meter({ icon, label, value, max, look }: MeterProps): ReactNode {
  return (
    <span
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
      className="@container flex w-full items-center gap-1 bg-canvas/60 px-1 font-bold"
    >
      <Icon name={icon} />
      <span className="flex-1 border border-ink bg-canvas">
        <span className={classes("block transition-[width]", look)} style={{ width: `${(100 * value) / max}%` }} />
      </span>
      <span className="w-14 text-right whitespace-nowrap @max-[120px]:hidden">
        {value}/{max}
      </span>
    </span>
  );
}

export function HudVitals({ field: { world, build, setup } }: { field: Field }): ReactNode {
  const t = useTranslate();
  const { health } = world.hero;
  const look = health * 3 < build.maxHealth ? "h-2.5 bg-danger" : "h-2.5 bg-success";
  const needed = experienceToLeave(setup, world.level);
  return (
    <div data-hud="vitals" className="flex flex-col">
      <Meter icon="health" label={t(m.health)} value={health} max={build.maxHealth} look={look} />
      <Meter icon="experience" label={t(m.experience)} value={world.experience} max={needed} look="h-1 bg-accent" />
    </div>
  );
}

export function GearCards({ field: { world, build }, config }: { field: Field; config: Config }): ReactNode {
  const t = useTranslate();
  const slot = world.hero.weapon;
  const { id, style, damage, projectiles, range } = at(build.weapons, slot);
  return (
    <>
      <div data-hud="armour" className={`${CARD} bg-canvas/55`}>
        <Figure icon="gear" label={t(m.defence)}>
          {build.defense}
        </Figure>
        <Figure icon="health" label={t(m.health)}>
          {build.maxHealth}
        </Figure>
        <Figure icon="dash" label={t(m.speed)}>
          {build.speed}
        </Figure>
        <Figure icon="energy" label={t(m.skills)}>
          {build.skills.length}
        </Figure>
      </div>
      <div data-hud="weapon" className={`${CARD} bg-canvas/55`}>
        <span>{t(slot === 0 ? m.main : m.secondary)}</span>
        <b className="text-[13px]">
          {t(nameOfItem(config, id))} {world.levels.evolved[slot] ? "EVO" : `Lv.${world.levels.weapons[slot]}`}
        </b>
        <span className="flex gap-4">
          <Figure icon={style} label={t(m.damage)}>
            {projectiles > 1 ? `${damage}×${projectiles}` : damage}
          </Figure>
          <Figure icon="range" label={t(m.range)}>
            {range}
          </Figure>
        </span>
      </div>
    </>
  );
}
