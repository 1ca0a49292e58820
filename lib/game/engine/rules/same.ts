import type { SpecialRule } from "./special-rule.ts";

/** The placed card equals the facing number of two or more neighbours. */
export const same: SpecialRule = { match: (own, facing) => (own === facing ? 1 : 0) };
