import type { Ruleset } from "../ruleset.ts";

/**
 * Who wins a level score: above 0 for one side, below for the other, and 0 for a draw. `edgeLead` is how many more of
 * the `EDGES` that side holds, and `handLead` how many more cards it has in hand.
 */
export function tieLead(tieBreak: Ruleset["tieBreak"], edgeLead: number, handLead: number): number {
  return tieBreak === "draw" ? 0 : Math.sign((tieBreak === "edges" && edgeLead) || handLead);
}
