import type { SpecialRule } from "./special-rule.ts";

/** Two or more neighbours make the same sum with the placed card. A sum may be 0, which would mean no match. */
export const plus: SpecialRule = { match: (own, facing) => own + facing + 1 };
