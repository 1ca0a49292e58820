// The rules and the screens both ask here, so a button never promises what a rule refuses.

import type { Config, PlayerState } from "../../kernel/definition.ts";
import { at } from "../../kernel/lists.ts";
import { type Clock, leftToday, usedToday } from "../../systems/wallet/daily.ts";
import type { Boss, Phase } from "./config.ts";
import { raidSlice, type Scoring } from "./state.ts";

type Raider = Pick<PlayerState, "daily" | "modes">;

export const ATTEMPTS_KEY = "raidAttempts";

export function slainKey(bossId: string): string {
  return `slain:${bossId}`;
}

export function attemptsLeft({ daily }: Raider, clock: Clock): number {
  return leftToday(daily, ATTEMPTS_KEY, clock.config.raid.raidAttempts, clock);
}

/** Counts from 0. */
export function phaseIndexAt({ raidPhases }: Boss, left: number, hp: number): number {
  return Math.min(Math.floor(((hp - left) * raidPhases.length) / hp), raidPhases.length - 1);
}

export interface BossStatus {
  /** Never 0, even if staff have lowered the HP below the wounds: a kill takes a battle. */
  left: number;
  phaseIndex: number;
  phase: Phase;
  kills: number;
  /** It returns tomorrow. */
  slainToday: boolean;
}

export function bossStatus(player: Raider, boss: Boss, clock: Clock): BossStatus {
  const { wounds = 0, kills = 0 } = raidSlice.read(player).bosses[boss.id] ?? {};
  const left = Math.max(boss.raidHp - wounds, 1);
  const phaseIndex = phaseIndexAt(boss, left, boss.raidHp);
  const slainToday = usedToday(player.daily, slainKey(boss.id), clock) > 0;
  return { left, phaseIndex, phase: at(boss.raidPhases, phaseIndex), kills, slainToday };
}

export function scoringOf({ raid }: Config, boss: Boss, phase: Phase): Scoring {
  return {
    mechanic: boss.raidMechanic,
    cells: phase.markedSquares.map((square) => square - 1),
    each: {
      flip: raid.damagePerFlip,
      held: raid.damagePerHeldCard,
      mechanic: boss.mechanicDamage,
      win: raid.damageForWin,
    },
  };
}
