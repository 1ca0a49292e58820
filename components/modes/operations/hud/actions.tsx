import type { ReactNode } from "react";
import { useLayout } from "@/lib/client/keyboard/keyboard.ts";
import { keyName } from "@/lib/client/keyboard/layout.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { type Control, useFieldKeys } from "@/lib/client/operations/keys.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { type Field, MAX_ENERGY, ticksOf } from "@/lib/game/modes/operations/field/field.ts";
import { TICKS_PER_SECOND } from "@/lib/game/modes/operations/field/geometry.ts";
import { DASH_COOLDOWN_TICKS, isSkillReady } from "@/lib/game/modes/operations/field/hero.ts";
import { nameOfItem } from "@/lib/game/systems/loadout/catalogue.ts";
import { controlNames, hudMessages as m } from "@/lib/i18n/operations/field.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon, type IconName } from "../icons.tsx";
import { Meter } from "./readouts.tsx";

export type Trigger = (control: Control | "escape") => void;

/** A touch screen has the prompt for the first, and no use for the others in the field. */
const FOR_KEYBOARDS: (Control | "escape")[] = ["interact", "customise", "keys"];
const SKILL_CONTROLS = ["skill1", "skill2", "skill3"] as const;

export function KeyBadge({ control }: { control: Control | "escape" }): ReactNode {
  const keys = useFieldKeys();
  const layout = useLayout();
  return (
    <kbd className="max-w-full truncate text-[11px] leading-none font-bold pointer-coarse:hidden">
      {control === "escape" ? "Esc" : keyName(layout, keys[control])}
    </kbd>
  );
}

interface ActionProps {
  control: Control | "escape";
  label: string;
  icon: IconName;
  trigger: Trigger;
  /** Ticks until it is ready, out of how many. */
  wait?: [left: number, whole: number];
  unable?: boolean;
  children?: ReactNode;
}

/** It acts on the touch and not the release, also while another thumb is down. It never takes the keyboard's focus. */
function Action({
  control,
  label,
  icon,
  trigger,
  wait: [left, whole] = [0, 1],
  unable,
  children,
}: ActionProps): ReactNode {
  const isWaiting = left > 0;
  return (
    <button
      type="button"
      aria-label={label}
      aria-disabled={isWaiting || unable}
      onPointerDown={() => trigger(control)}
      onMouseDown={(event) => event.preventDefault()}
      // The click that would follow must not land in a menu that this touch has opened.
      onTouchEnd={(event) => event.preventDefault()}
      onClick={({ detail }) => detail === 0 && trigger(control)}
      className="relative flex size-full touch-none flex-col items-center justify-center gap-0.5 overflow-hidden rounded-sm border border-ink bg-canvas/70 select-none active:bg-card aria-disabled:border-ink/25 aria-disabled:text-mute"
    >
      {isWaiting && (
        <span className="absolute inset-x-0 bottom-0 bg-ink/15" style={{ height: `${(100 * left) / whole}%` }} />
      )}
      <span className="flex items-center gap-0.5 font-bold">
        <Icon name={icon} className={whole > 1 ? "size-6" : "size-5"} />
        {children}
      </span>
      {isWaiting ? (
        <span className="text-[11px] leading-none">{(left / TICKS_PER_SECOND).toFixed(1)}</span>
      ) : (
        <KeyBadge control={control} />
      )}
    </button>
  );
}

interface ActionsProps {
  field: Field;
  config: Config;
  trigger: Trigger;
}

export function Skills({ field, config, trigger }: ActionsProps): ReactNode {
  const t = useTranslate();
  const { hero, tick } = field.world;
  const [energy, most] = [Math.floor(hero.energy / TICKS_PER_SECOND), MAX_ENERGY / TICKS_PER_SECOND];
  if (field.build.skills.length === 0) return null;
  return (
    <div data-hud="skills" className="flex flex-col gap-1">
      <Meter icon="energy" label={t(m.energy)} value={energy} max={most} look="h-1.5 bg-warning" />
      <ul className="flex flex-1 justify-end gap-1.5">
        {field.build.skills.map(({ id, effect, cooldownMs }, index) => (
          <li key={id} className="basis-1/3">
            <Action
              control={at(SKILL_CONTROLS, index)}
              label={t(nameOfItem(config, id))}
              icon={effect}
              trigger={trigger}
              wait={[at(hero.skillsReady, index) - tick, ticksOf(cooldownMs)]}
              unable={!isSkillReady(field, index)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Dash({ field: { world }, trigger }: ActionsProps): ReactNode {
  const t = useTranslate();
  return (
    <div data-hud="dash">
      <Action
        control="dash"
        label={t(controlNames.dash)}
        icon="dash"
        trigger={trigger}
        wait={[world.hero.dashReady - world.tick, DASH_COOLDOWN_TICKS]}
      />
    </div>
  );
}

export function Dock({ field, config, trigger, dimmed }: ActionsProps & { dimmed: boolean }): ReactNode {
  const t = useTranslate();
  const { hero } = field.world;
  const { inventory, customisation, equipment } = config.features;
  const entries: Omit<ActionProps, "label" | "trigger">[] = [
    {
      control: "swap",
      icon: at(field.build.weapons, hero.weapon).style,
      unable: field.build.weapons.length < 2,
      children: hero.weapon + 1,
    },
    { control: "interact", icon: "interact" },
    { control: "medkit", icon: "medkit", unable: hero.medkits === 0, children: hero.medkits },
    { control: "bag", icon: "bag", unable: !inventory },
    { control: "customise", icon: "customise", unable: !customisation },
    { control: "gear", icon: "gear", unable: !equipment },
    { control: "keys", icon: "keys" },
    { control: "escape", icon: "pause" },
  ];
  return (
    <div
      data-hud="dock"
      className={classes(
        "flex transition-opacity min-[400px]:gap-0.5 pointer-coarse:flex-row-reverse pointer-coarse:gap-1",
        dimmed && "opacity-65",
      )}
    >
      {entries.map((entry) => (
        <div
          key={entry.control}
          className={classes("min-w-0 flex-1", FOR_KEYBOARDS.includes(entry.control) && "pointer-coarse:hidden")}
        >
          <Action {...entry} label={t(controlNames[entry.control])} trigger={trigger} />
        </div>
      ))}
    </div>
  );
}

export function Prompt({ text, trigger }: { text: string; trigger: Trigger }): ReactNode {
  return (
    <button
      type="button"
      data-hud="prompt"
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => trigger("interact")}
      className="flex min-h-11 w-max items-center gap-2 rounded-sm border-2 border-warning bg-ink px-3 text-[13px]! font-bold text-canvas"
    >
      <KeyBadge control="interact" />
      {text}
    </button>
  );
}
