// Written by `npm run lists` from lib/i18n/*/labels.ts.
import { cardsProblems } from "./cards/labels.ts";
import { shopProblems } from "./shop/labels.ts";
import { walletProblems } from "./wallet/labels.ts";
import { workshopProblems } from "./workshop/labels.ts";
import { featuresProblems } from "./features/labels.ts";
import { formatsProblems } from "./formats/labels.ts";
import { ratingProblems } from "./rating/labels.ts";
import { storyProblems } from "./story/labels.ts";
import { towerProblems } from "./tower/labels.ts";
import { raidProblems } from "./raid/labels.ts";
import { operationsProblems } from "./operations/labels.ts";
import { expeditionProblems } from "./expedition/labels.ts";
import { rpgProblems } from "./rpg/labels.ts";
import { minigamesProblems } from "./minigames/labels.ts";
import { relicRunProblems } from "./relic-run/labels.ts";
import { loadoutProblems } from "./loadout/labels.ts";
import { bundleProblems } from "./bundle/labels.ts";
import { calendarProblems } from "./calendar/labels.ts";
import { dailyDraftProblems } from "./daily-draft/labels.ts";
import { journeyProblems } from "./journey/labels.ts";
import { lessonsProblems } from "./lessons/labels.ts";
import { seasonTrackProblems } from "./season-track/labels.ts";
import { segmentsProblems } from "./segments/labels.ts";

export const PROBLEMS = {
  ...cardsProblems,
  ...shopProblems,
  ...walletProblems,
  ...workshopProblems,
  ...featuresProblems,
  ...formatsProblems,
  ...ratingProblems,
  ...storyProblems,
  ...towerProblems,
  ...raidProblems,
  ...operationsProblems,
  ...expeditionProblems,
  ...rpgProblems,
  ...minigamesProblems,
  ...relicRunProblems,
  ...loadoutProblems,
  ...bundleProblems,
  ...calendarProblems,
  ...dailyDraftProblems,
  ...journeyProblems,
  ...lessonsProblems,
  ...seasonTrackProblems,
  ...segmentsProblems,
};
