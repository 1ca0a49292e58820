import type { Draft } from "../../kernel/command.ts";
import { sum } from "../../kernel/lists.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { transact } from "../wallet/wallet.ts";
import type { WorkCost } from "./config.ts";
import type { Loadout } from "./state.ts";
import { consume, countOf } from "./storage.ts";

export function times({ workFee, materials }: WorkCost, factor: number): WorkCost {
  return {
    workFee: workFee * factor,
    materials: materials.map((material) => ({ ...material, materialCount: material.materialCount * factor })),
  };
}

export function hasMaterials(loadout: Loadout, { materials }: WorkCost): boolean {
  const needed = (id: string): number =>
    sum(materials.map(({ salvageId, materialCount }) => (salvageId === id ? materialCount : 0)));
  return materials.every(({ salvageId }) => countOf(loadout, salvageId) >= needed(salvageId));
}

/** `shown` is the SNS that the screen named, if the client says. */
export function pay(
  draft: Draft,
  loadout: Loadout,
  cost: WorkCost,
  itemId: string,
  shown?: number,
): Refusal | undefined {
  if (shown !== undefined && shown !== cost.workFee) return refuse("supply_price_changed");
  if (!hasMaterials(loadout, cost)) return refuse("materials_missing");
  for (const { salvageId, materialCount } of cost.materials) consume(loadout, salvageId, materialCount);
  return transact(draft, -cost.workFee, "supplies", itemId);
}
