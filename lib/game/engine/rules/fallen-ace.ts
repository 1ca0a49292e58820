import type { SpecialRule } from "./special-rule.ts";

/** A 1 also beats a facing 10. */
export const fallenAce: SpecialRule = { alsoBeats: (own, facing) => own === 1 && facing === 10 };
