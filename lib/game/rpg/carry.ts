import { mapSides } from "../cards/card.ts";
import type { Draft } from "../core/command.ts";
import { range } from "../core/lists.ts";
import type { Slices } from "../core/slice.ts";
import { PAYING } from "./chapter.ts";
import { CHAPTER_COUNT } from "./config.ts";
import { reborn } from "./echoes.ts";
import {
  chaptersCleared,
  DEEDS,
  type Deed,
  hasDone,
  type Journey,
  MARKS,
  newJourney,
  rpgSlice,
  withDeed,
} from "./state.ts";

/** Claims carry. A beaten monster carries only if nothing is left to claim behind it, so that a forged win pays nothing. */
function deedsThatCarry(guest: Journey, chapter: number): Deed[] {
  const did = (deed: Deed): boolean => hasDone(guest, deed, chapter);
  if (PAYING.every(did)) return DEEDS.filter(did);
  const claims = PAYING.filter(did);
  return did("quest") ? [...claims, "asked", ...MARKS] : claims;
}

/** The purse stays behind, as it is SNS that the save only claims to be owed. */
export function carryJourney(draft: Draft, save: { modes: Slices }): void {
  const guest = rpgSlice.read(save);
  if (guest.stepCount === 0 || guest.cycle < rpgSlice.read(draft.state).cycle) return;
  const journey = rpgSlice.edit(draft);
  for (const chapter of range(CHAPTER_COUNT))
    for (const deed of deedsThatCarry(guest, chapter)) journey.done = withDeed(journey, deed, chapter).done;

  const everything = { ...newJourney(), done: range(CHAPTER_COUNT).fill(2 ** DEEDS.length - 1) };
  journey.kept = mapSides(reborn(draft.config, everything).kept, (mostPerCycle, side) =>
    Math.max(journey.kept[side], Math.min(guest.kept[side], mostPerCycle * (guest.cycle - 1))),
  );
  journey.cycle = guest.cycle;
  journey.chapter = Math.min(guest.chapter, chaptersCleared(journey));
  journey.tile = null;
  journey.stepCount += 1;
}
