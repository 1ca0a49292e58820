import { kindOf } from "./damage.ts";
import type { Field } from "./field.ts";
import { dropLoot } from "./loot.ts";
import type { FieldSetup } from "./setup.ts";
import type { Enemy } from "./world.ts";

const ELITE_EXPERIENCE_TIMES = 5;
const BOSS_DROPS = 3;

export function experienceToLeave({ firstTacLevel, tacLevelGrowth }: FieldSetup, level: number): number {
  return firstTacLevel + tacLevelGrowth * (level - 1);
}

function payFor(field: Field, enemy: Enemy): void {
  const { world, setup } = field;
  world.kills++;
  world.experience += kindOf(setup, enemy).tacExperience * (enemy.rank === "elite" ? ELITE_EXPERIENCE_TIMES : 1);
  if (enemy.rank === "elite") dropLoot(field, enemy, 1);
  if (enemy.rank === "miniboss") world.offersDue.unshift("cache");
  if (enemy.rank === "boss") {
    world.bossBeaten = true;
    dropLoot(field, enemy, BOSS_DROPS, true);
  }
}

/** Answers this tick's `killed` signals. Combat knows nothing of rewards. */
export function payForKills(field: Field): void {
  const { world, setup } = field;
  for (const signal of field.signals) if (signal.type === "killed") payFor(field, signal.enemy);
  while (world.experience >= experienceToLeave(setup, world.level)) {
    world.experience -= experienceToLeave(setup, world.level++);
    world.offersDue.push("level");
  }
}
