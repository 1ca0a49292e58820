import { bundleWorth } from "../../systems/bundle/worth.ts";
import { type CarryOver, keep, leave, takeWhole } from "../../systems/carry-over/allowance.ts";
import { type PaidTwice, paidPastCap } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { CARRY_OVER_PRICES } from "../../systems/carry-over/worth.ts";
import { MAX_KILLS, raidSlice } from "./state.ts";

const UNHARMED = { wounds: 0, kills: 0 };

function paidTwice(carryOver: CarryOver): PaidTwice[] {
  const { state, guest, config } = carryOver;
  const slain = config.raidBosses.filter(({ id }) =>
    [state, guest].every((one) => raidSlice.read(one).bosses[id]?.kills),
  );
  return [
    paidPastCap(carryOver, "raid", config.raid.snsPerDay),
    ...slain.map(({ firstKillReward }): PaidTwice => ({ ...firstKillReward, reason: "raid" })),
  ];
}

/** Kills only close first-kill rewards. */
function progress(carryOver: CarryOver): void {
  for (const [bossId, { kills }] of Object.entries(raidSlice.read(carryOver.guest).bosses)) {
    if (!carryOver.config.raidBosses.some(({ id }) => id === bossId)) leave(carryOver, "kills", "unknown", kills);
    else if (kills > 0) {
      const { bosses } = raidSlice.edit(carryOver);
      const own = bosses[bossId] ?? UNHARMED;
      bosses[bossId] = { ...own, kills: Math.min(own.kills + kills, MAX_KILLS) };
      keep(carryOver, "kills", kills);
    }
  }
}

/** Wounds add up, and are charged what the kill that they bring nearer pays. */
function belongings(carryOver: CarryOver): void {
  const { state, guest, config } = carryOver;
  for (const { id, raidHp, firstKillReward, laterKillPay } of config.raidBosses) {
    const own = raidSlice.read(state).bosses[id] ?? UNHARMED;
    const added = Math.min(raidSlice.read(guest).bosses[id]?.wounds ?? 0, raidHp - 1 - own.wounds);
    const killPay = own.kills > 0 ? laterKillPay : bundleWorth(config, firstKillReward, CARRY_OVER_PRICES);
    if (added <= 0 || !takeWhole(carryOver, "wounds", killPay)) continue;
    const { bosses, bout } = raidSlice.edit(carryOver);
    bosses[id] = { ...own, wounds: own.wounds + added };
    // A running battle writes the wounds anew, from the HP that it began with.
    if (bout?.bossId === id && bout.battleId === state.battle?.id && !state.battle.result)
      bout.left = Math.max(bout.left - added, 1);
  }
}

export const raidCarryOver: CarryOverSteps = { paidTwice, progress, belongings };
