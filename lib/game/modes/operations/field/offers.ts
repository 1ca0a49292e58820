import { shuffled } from "../../../kernel/fast-random.ts";
import { at } from "../../../kernel/lists.ts";
import type { PerkEffect } from "../../../systems/loadout/field-kinds.ts";
import { buildOf, EVOLVES_FROM_LEVEL, MAX_SKILL_LEVEL, MAX_WEAPON_LEVEL } from "./build.ts";
import { heal } from "./damage.ts";
import type { Field } from "./field.ts";
import { percentOf } from "./geometry.ts";
import type { OfferKind, UpgradeChoice } from "./world.ts";

const CHOICES = 3;
export const HEAL_CHOICE_PERCENT = 35;
const SWARM_COUNTERS: PerkEffect[] = ["orbit", "pulse"];

/** The perks that weapons of a high enough level wait for, by weapon. */
function perksNeeded({ setup, world: { levels } }: Field): (number | undefined)[] {
  return setup.kit.weapons.map(({ evolvesWith }, index) => {
    const perk = setup.perks.findIndex(({ id }) => id === evolvesWith);
    return perk >= 0 && at(levels.weapons, index) >= EVOLVES_FROM_LEVEL && !levels.evolved[index] ? perk : undefined;
  });
}

/** All that could be taken now, shuffled, but with any evolution that is ready in front. */
function candidates(field: Field): UpgradeChoice[] {
  const { setup, world, random } = field;
  const { weapons, skills, perks } = world.levels;
  const below = (kind: UpgradeChoice["kind"], levels: number[], most: (index: number) => number): UpgradeChoice[] =>
    levels.flatMap((level, index) => (level < most(index) ? [{ kind, index }] : []));
  const evolutions = perksNeeded(field).flatMap((perk, index): UpgradeChoice[] =>
    perk !== undefined && at(perks, perk) > 0 ? [{ kind: "evolution", index }] : [],
  );
  const others = [
    ...below("weapon", weapons, () => MAX_WEAPON_LEVEL),
    ...below("skill", skills, () => MAX_SKILL_LEVEL),
    ...below("perk", perks, (index) => at(setup.perks, index).topPerkLevel),
  ];
  const all = [...evolutions, ...shuffled(others, random)];
  return all.length < CHOICES ? [...all, { kind: "heal", index: 0 }] : all;
}

/** One for each reason that applies, in this order, and ordinary picks for the places left. */
function cacheChoices(field: Field): UpgradeChoice[] {
  const { setup, world } = field;
  const needed = perksNeeded(field);
  const reasons: [UpgradeChoice["reason"], (choice: UpgradeChoice) => boolean][] = [
    ["owned", ({ kind }) => kind === "evolution" || kind === "weapon" || kind === "skill"],
    ["evolution", ({ kind, index }) => kind === "perk" && needed.includes(index) && world.levels.perks[index] === 0],
    ["swarm", ({ kind, index }) => kind === "perk" && SWARM_COUNTERS.includes(at(setup.perks, index).perkEffect)],
  ];
  const left = candidates(field);
  const reasoned = reasons.flatMap(([reason, applies]) => {
    const index = left.findIndex(applies);
    return index < 0 ? [] : left.splice(index, 1).map((choice) => ({ ...choice, reason }));
  });
  return [...reasoned, ...left.map((choice): UpgradeChoice => ({ ...choice, reason: "ordinary" }))];
}

export function openNextOffer(field: Field): void {
  const { world } = field;
  const kind: OfferKind | undefined = world.offer || world.ending ? undefined : world.offersDue.shift();
  if (!kind) return;
  world.offer = { kind, choices: (kind === "cache" ? cacheChoices : candidates)(field).slice(0, CHOICES) };
  field.signals.push({ type: "offered", kind });
}

export function takeChoice(field: Field, place: number): boolean {
  const { world, setup } = field;
  const choice = world.offer?.choices[place];
  if (!choice) return false;
  const { kind, index } = choice;
  if (kind === "heal") heal(field, percentOf(field.build.maxHealth, HEAL_CHOICE_PERCENT));
  else if (kind === "evolution") world.levels.evolved[index] = true;
  else world.levels[`${kind}s`][index] = at(world.levels[`${kind}s`], index) + 1;
  const before = field.build.maxHealth;
  field.build = buildOf(setup, world);
  heal(field, field.build.maxHealth - before);
  world.offer = null;
  openNextOffer(field);
  return true;
}
