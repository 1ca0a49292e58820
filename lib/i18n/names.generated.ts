// Written by `npm run lists` from lib/i18n/*/name.ts.
import { rankedName } from "./ranked/name.ts";
import { liveName } from "./live/name.ts";
import { puzzleName } from "./puzzle/name.ts";
import { storyName } from "./story/name.ts";
import { towerName } from "./tower/name.ts";
import { raidName } from "./raid/name.ts";
import { operationsName } from "./operations/name.ts";
import { expeditionName } from "./expedition/name.ts";
import { rpgName } from "./rpg/name.ts";
import { minigamesName } from "./minigames/name.ts";
import { relicRunName } from "./relic-run/name.ts";
import { coachName } from "./coach/name.ts";
import { dailyDraftName } from "./daily-draft/name.ts";
import { duoName } from "./duo/name.ts";
import { journeyName } from "./journey/name.ts";
import { lessonsName } from "./lessons/name.ts";
import { practiceName } from "./practice/name.ts";

export const modeNames = {
  ranked: rankedName,
  live: liveName,
  puzzle: puzzleName,
  story: storyName,
  tower: towerName,
  raid: raidName,
  operations: operationsName,
  expedition: expeditionName,
  rpg: rpgName,
  minigames: minigamesName,
  relicRun: relicRunName,
  coach: coachName,
  dailyDraft: dailyDraftName,
  duo: duoName,
  journey: journeyName,
  lessons: lessonsName,
  practice: practiceName,
};
