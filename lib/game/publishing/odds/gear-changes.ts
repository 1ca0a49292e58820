import { GRADES } from "../../systems/gear/pack-config.ts";
import type { GearOffer } from "../../systems/gear/table.ts";
import type { PackChange } from "./change.ts";

/** Nothing stands for a pack that is not on sale. */
export function* gearChanges(was: GearOffer | undefined, is: GearOffer | undefined): Iterable<PackChange> {
  if (!was !== !is) yield { kind: is ? "opened" : "closed" };
  if (!is) return;
  for (const kind of ["price", "tenPrice"] as const) {
    if (was?.[kind] !== is[kind]) yield { kind, before: was?.[kind] ?? null, after: is[kind] };
  }
  for (const [index, grade] of GRADES.entries()) {
    const [old, tier] = [was, is].map((offer) => offer?.table.find((row) => row.grade === grade));
    const bonus = index + 1;
    if (old?.rate !== tier?.rate)
      yield { kind: "gearRate", bonus, before: was ? (old?.rate ?? 0) : null, after: tier?.rate ?? 0 };
    if (tier && old?.gearIds.join() !== tier.gearIds.join())
      yield { kind: "gearPool", bonus, before: old?.gearIds ?? [], after: tier.gearIds };
  }
}
