import type { BagItem } from "../../../systems/loadout/kit.ts";
import type { Point } from "./geometry.ts";

export interface Hero extends Point {
  health: number;
  /** In thirtieths, like lengths, so that a rate a second is the gain of one tick. */
  energy: number;
  /** The bearing of the last step. */
  facing: number;
  weapon: number;
  medkits: number;
  /** The rest are ticks: when a thing ends, or can be done again. */
  dashEnds: number;
  dashReady: number;
  safeUntil: number;
  barrierEnds: number;
  hasteEnds: number;
  fireReady: number;
  skillsReady: number[];
}

export type Rank = "common" | "swarm" | "elite" | "miniboss" | "boss";

export interface Enemy extends Point {
  id: number;
  rank: Rank;
  /** Among the common kinds, which elites share. */
  kind: number;
  health: number;
  maxHealth: number;
  /** While arriving it can neither hurt nor be hurt. While winding up, it shows its attack. `aim` leads from it to the target. */
  phase: "arriving" | "moving" | "windingUp" | "striking";
  phaseBegan: number;
  phaseEnds: number;
  /** Counts its attacks, which gives the next one. */
  attacks: number;
  aim: Point;
  /** The tick of the last hit on it. */
  hitAt: number;
}

export interface Shot extends Point {
  velocity: Point;
  damage: number;
  /** The tick at which it fades. */
  ends: number;
}

export interface HeroShot extends Shot {
  knockback: number;
  /** Enemies that it may still hit, and those that it has. */
  hitsLeft: number;
  struck: number[];
}

export interface Drop extends Point {
  item: Omit<BagItem, "x" | "y">;
  /** Put down or refused by a full bag, it is left alone until the hero has walked away. */
  ignored: boolean;
}

export interface UpgradeChoice {
  kind: "weapon" | "evolution" | "skill" | "perk" | "heal";
  /** In the kit's weapons or skills, or the set-up's perks. */
  index: number;
  /** Why a cache offers it. */
  reason?: "owned" | "evolution" | "swarm" | "ordinary";
}

export type OfferKind = "level" | "cache";
export type OperationEnding = "extracted" | "died" | "abandoned" | "timedOut";

/** All that changes in an operation. It is plain JSON, and is the snapshot that a host keeps. */
export interface World {
  tick: number;
  randomState: number;
  nextId: number;
  hero: Hero;
  enemies: Enemy[];
  heroShots: HeroShot[];
  enemyShots: Shot[];
  drops: Drop[];
  bag: BagItem[];
  /** The room that the hero is in, or was last. */
  room: number;
  visited: number[];
  /** Fights won, and supply crates opened. */
  cleared: number[];
  /** While there is one, the room is sealed. `waiting` enemies have yet to come. */
  fight: { room: number; waiting: number; nextWave: number } | null;
  spawnBudget: number;
  extraction: { opened: "signal" | "secured" | null /** Null until the defence starts. */; ticksLeft: number | null };
  kills: number;
  bossBeaten: boolean;
  level: number;
  experience: number;
  levels: { weapons: number[]; evolved: boolean[]; skills: number[]; perks: number[] };
  /** While there is one, no tick passes. `offersDue` follow it. */
  offer: { kind: OfferKind; choices: UpgradeChoice[] } | null;
  offersDue: OfferKind[];
  ending: OperationEnding | null;
}
