import type { Translate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import {
  EVOLUTION_PERCENT,
  SKILL_LEVEL_PERCENT,
  WEAPON_LEVEL_PERCENT,
} from "@/lib/game/modes/operations/field/build.ts";
import type { Field } from "@/lib/game/modes/operations/field/field.ts";
import { HEAL_CHOICE_PERCENT } from "@/lib/game/modes/operations/field/offers.ts";
import type { Perk } from "@/lib/game/modes/operations/field/setup.ts";
import type { FieldSignal } from "@/lib/game/modes/operations/field/signals.ts";
import type { UpgradeChoice } from "@/lib/game/modes/operations/field/world.ts";
import type { ContractChoice, Measure } from "@/lib/game/modes/operations/state.ts";
import { nameOfItem } from "@/lib/game/systems/loadout/catalogue.ts";
import type { PerkEffect } from "@/lib/game/systems/loadout/field-kinds.ts";
import { captions, offerMessages as m, perkEffects } from "@/lib/i18n/operations/field.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import type { Messages } from "@/lib/i18n/translate.ts";
import type { IconName } from "./icons.tsx";

export function clockText(seconds: number): string {
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

export function describeMeasure(measure: Measure, figure: number, t: Translate): string {
  if (measure === "value") return t(frameMessages.sns, { amount: figure });
  return measure === "seconds" ? clockText(figure) : String(figure);
}

export function describeContract(
  config: Config,
  { regionId, sizeId, difficultyId }: ContractChoice,
  t: Translate,
): string {
  const parts = [
    config.operationRegions.find(({ id }) => id === regionId),
    config.operationSizes.find(({ id }) => id === sizeId),
    config.operations.difficulties.find(({ id }) => id === difficultyId),
  ];
  return parts.flatMap((part) => (part ? t(part.name) : [])).join(" · ");
}

export function captionOf(config: Config, signal: FieldSignal, t: Translate): string | undefined {
  if (signal.type === "pickedUp") return `+ ${t(nameOfItem(config, signal.itemId))}`;
  const caption = (captions as Messages)[signal.type];
  return caption && t(caption);
}

const PERK_ICONS: Record<PerkEffect, IconName> = {
  orbit: "orbit",
  pulse: "nova",
  might: "kills",
  tempo: "haste",
  reach: "range",
  stride: "dash",
  vigour: "health",
  plating: "gear",
  focus: "clock",
};

function perkName(config: Config, perk: Perk, t: Translate): string {
  const name = config.operations.tacPerks.find(({ id }) => id === perk.id)?.name;
  return name ? t(name) : perk.id;
}

export interface ChoiceCard {
  icon: IconName;
  title: string;
  /** The level that it gives. */
  level?: number;
  lines: string[];
}

export function describeChoice(
  config: Config,
  { setup, world }: Field,
  { kind, index }: UpgradeChoice,
  t: Translate,
): ChoiceCard {
  const { weapons, skills } = setup.kit;
  if (kind === "heal")
    return { icon: "medkit", title: t(m.heal), lines: [t(m.heals, { percent: HEAL_CHOICE_PERCENT })] };
  if (kind === "skill") {
    const { id, effect } = at(skills, index);
    const lines = [t(m.skillStronger, { percent: SKILL_LEVEL_PERCENT })];
    return { icon: effect, title: t(nameOfItem(config, id)), level: at(world.levels.skills, index) + 1, lines };
  }
  if (kind === "perk") {
    const perk = at(setup.perks, index);
    const unlocks = weapons.filter(({ evolvesWith }, slot) => evolvesWith === perk.id && !world.levels.evolved[slot]);
    return {
      icon: PERK_ICONS[perk.perkEffect],
      title: perkName(config, perk, t),
      level: at(world.levels.perks, index) + 1,
      lines: [
        t(perkEffects[perk.perkEffect], { amount: perk.perLevel }),
        ...unlocks.map(({ id }) => t(m.evolves, { weapon: t(nameOfItem(config, id)) })),
      ],
    };
  }
  const { id, style, evolvesWith } = at(weapons, index);
  const title = t(nameOfItem(config, id));
  if (kind === "evolution") {
    const lines = [t(style === "shot" ? m.evolvedShot : m.evolvedSwing, { percent: EVOLUTION_PERCENT })];
    return { icon: style, title: `${title} EVO`, lines };
  }
  const needs = world.levels.evolved[index] ? [] : setup.perks.filter((perk) => perk.id === evolvesWith);
  const lines = [
    t(m.weaponStronger, { percent: WEAPON_LEVEL_PERCENT }),
    ...needs.map((perk) => t(m.evolvesWith, { perk: perkName(config, perk, t) })),
  ];
  return { icon: style, title, level: at(world.levels.weapons, index) + 1, lines };
}
