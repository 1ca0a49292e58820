import type { Settler } from "../../systems/battle/flow.ts";
import { giveBundle } from "../../systems/bundle/give.ts";
import { stepAfter } from "./climb.ts";
import { towerSlice } from "./state.ts";

export const towerSettler: Settler = (draft, battle, outcome) => {
  const progress = towerSlice.edit(draft);
  const { bout } = progress;
  if (bout?.battleId !== battle.id) return;
  const { floor } = bout;
  const step = stepAfter(outcome, bout, battle);
  // A guest's progress may have been carried over since the battle began.
  if (step !== "climb" || floor <= progress.paid) bout.reward = null;
  if (bout.reward) giveBundle(draft, bout.reward, "tower", String(floor));

  if (step === "fall") progress.climbed = bout.fallsTo;
  if (step === "climb") {
    progress.climbed = Math.max(progress.climbed, floor);
    progress.paid = Math.max(progress.paid, floor);
    // A win ranks one floor higher at most, so a climb that a guest's game brought earns its place win by win.
    if (floor > progress.best) draft.events.push({ type: "board.scored", board: "tower", score: ++progress.best });
  }
  draft.events.push({ type: "tower.fought", floor, step, climbed: progress.climbed });
};
