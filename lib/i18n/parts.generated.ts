// Written by `npm run lists` from lib/i18n/*/parts.ts.
import { carryOverParts } from "./carry-over/parts.ts";
import { dailiesParts } from "./dailies/parts.ts";
import { rankedParts } from "./ranked/parts.ts";
import { puzzleParts } from "./puzzle/parts.ts";
import { storyParts } from "./story/parts.ts";
import { towerParts } from "./tower/parts.ts";
import { raidParts } from "./raid/parts.ts";
import { operationsParts } from "./operations/parts.ts";
import { expeditionParts } from "./expedition/parts.ts";
import { rpgParts } from "./rpg/parts.ts";
import { minigamesParts } from "./minigames/parts.ts";
import { relicRunParts } from "./relic-run/parts.ts";
import { loadoutParts } from "./loadout/parts.ts";
import { achievementsParts } from "./achievements/parts.ts";
import { calendarParts } from "./calendar/parts.ts";
import { coachParts } from "./coach/parts.ts";
import { dailyDraftParts } from "./daily-draft/parts.ts";
import { journeyParts } from "./journey/parts.ts";
import { lessonsParts } from "./lessons/parts.ts";
import { seasonTrackParts } from "./season-track/parts.ts";

export const PART_NAMES = {
  ...carryOverParts,
  ...dailiesParts,
  ...rankedParts,
  ...puzzleParts,
  ...storyParts,
  ...towerParts,
  ...raidParts,
  ...operationsParts,
  ...expeditionParts,
  ...rpgParts,
  ...minigamesParts,
  ...relicRunParts,
  ...loadoutParts,
  ...achievementsParts,
  ...calendarParts,
  ...coachParts,
  ...dailyDraftParts,
  ...journeyParts,
  ...lessonsParts,
  ...seasonTrackParts,
};
