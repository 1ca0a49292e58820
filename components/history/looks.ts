import type { Outcome } from "@/lib/game/systems/battle/state.ts";

export const OUTCOME_BORDERS: Record<Outcome, string> = {
  win: "border-l-accent",
  draw: "border-l-ink",
  loss: "border-l-danger",
  forfeit: "border-l-ash",
};
