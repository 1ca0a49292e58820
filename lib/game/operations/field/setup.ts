import type { Size } from "../../loadout/grid.ts";
import type { Kit } from "../../loadout/kit.ts";

/** Raise it with any change that makes a log play out differently. */
export const FIELD_RULES = 1;

/** Each is shown before it lands. Touching an enemy hurts whatever its attacks. */
export const ATTACKS = ["aim", "fan", "ring", "spiral", "charge", "slam", "summon"] as const;
export type Attack = (typeof ATTACKS)[number];

/** With the contract's multipliers already in. */
export interface EnemyKind {
  /** The card whose picture it wears. */
  cardId: number;
  health: number;
  damage: number;
  defense: number;
  /** In pixels a second. */
  speed: number;
  /** In pixels, as is `keepsAway`, the distance at which it stops coming closer. */
  radius: number;
  keepsAway: number;
  /** Used in turn. */
  attacks: Attack[];
  restMs: number;
  experience: number;
}

/** The first two strike by themselves, and are the answer to swarms. */
export const PERK_EFFECTS = [
  "orbit",
  "pulse",
  "might",
  "tempo",
  "reach",
  "stride",
  "vigour",
  "plating",
  "focus",
] as const;
export type PerkEffect = (typeof PERK_EFFECTS)[number];

/** A Tac passive. `amount` is damage for a swarm counter, points for `plating`, and otherwise percent, all a level. */
export interface Perk {
  id: string;
  effect: PerkEffect;
  amount: number;
  maxLevel: number;
}

export interface LootKind extends Size {
  itemId: string;
  value: number;
  weight: number;
  highGrade: boolean;
}

export interface Span {
  least: number;
  most: number;
}

/** All that an operation depends on, fixed when it is deployed. */
export interface Setup {
  rules: number;
  seed: number;
  kit: Kit;
  medkits: { count: number; healPercent: number };
  rooms: Span;
  /** Ordinary fights. The minibosses' and the boss's rooms come on top. */
  fightingRooms: number;
  minibossRooms: number;
  supplyRooms: number;
  /** Enemies in an ordinary fight, and in all of them together. Three of a swarm count as one. */
  pack: Span;
  spawnBudget: number;
  swarmPercent: number;
  elitePercent: number;
  signalSeconds: number;
  defenceSeconds: number;
  /** A hero who is still in the field then is lost. */
  limitSeconds: number;
  switches: { obstacles: boolean; warp: boolean; extraction: boolean };
  enemies: { common: EnemyKind[]; swarm: EnemyKind; miniboss: EnemyKind; boss: EnemyKind | null };
  /** The first level costs `first`, and each later one `growth` more. */
  experience: { first: number; growth: number };
  perks: Perk[];
  loot: LootKind[];
}
