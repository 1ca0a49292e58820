// Written by `npm run lists` from lib/i18n/*/labels.ts.
import { cardsLabels } from "./cards/labels.ts";
import { shopLabels } from "./shop/labels.ts";
import { gearLabels } from "./gear/labels.ts";
import { battleLabels } from "./battle/labels.ts";
import { walletLabels } from "./wallet/labels.ts";
import { collectionLabels } from "./collection/labels.ts";
import { growthLabels } from "./growth/labels.ts";
import { skinsLabels } from "./skins/labels.ts";
import { carryOverLabels } from "./carry-over/labels.ts";
import { dailiesLabels } from "./dailies/labels.ts";
import { featuresLabels } from "./features/labels.ts";
import { formatsLabels } from "./formats/labels.ts";
import { ratingLabels } from "./rating/labels.ts";
import { rankedLabels } from "./ranked/labels.ts";
import { liveLabels } from "./live/labels.ts";
import { puzzleLabels } from "./puzzle/labels.ts";
import { storyLabels } from "./story/labels.ts";
import { towerLabels } from "./tower/labels.ts";
import { raidLabels } from "./raid/labels.ts";
import { operationsLabels } from "./operations/labels.ts";
import { expeditionLabels } from "./expedition/labels.ts";
import { rpgLabels } from "./rpg/labels.ts";
import { minigamesLabels } from "./minigames/labels.ts";
import { relicRunLabels } from "./relic-run/labels.ts";
import { loadoutLabels } from "./loadout/labels.ts";
import { achievementsLabels } from "./achievements/labels.ts";
import { calendarLabels } from "./calendar/labels.ts";
import { coachLabels } from "./coach/labels.ts";
import { dailyDraftLabels } from "./daily-draft/labels.ts";
import { friendsLabels } from "./friends/labels.ts";
import { journeyLabels } from "./journey/labels.ts";
import { lessonsLabels } from "./lessons/labels.ts";
import { moderationLabels } from "./moderation/labels.ts";
import { rivalsLabels } from "./rivals/labels.ts";
import { seasonTrackLabels } from "./season-track/labels.ts";
import { segmentsLabels } from "./segments/labels.ts";
import { snapshotsLabels } from "./snapshots/labels.ts";

export const LABELS = {
  ...cardsLabels,
  ...shopLabels,
  ...gearLabels,
  ...battleLabels,
  ...walletLabels,
  ...collectionLabels,
  ...growthLabels,
  ...skinsLabels,
  ...carryOverLabels,
  ...dailiesLabels,
  ...featuresLabels,
  ...formatsLabels,
  ...ratingLabels,
  ...rankedLabels,
  ...liveLabels,
  ...puzzleLabels,
  ...storyLabels,
  ...towerLabels,
  ...raidLabels,
  ...operationsLabels,
  ...expeditionLabels,
  ...rpgLabels,
  ...minigamesLabels,
  ...relicRunLabels,
  ...loadoutLabels,
  ...achievementsLabels,
  ...calendarLabels,
  ...coachLabels,
  ...dailyDraftLabels,
  ...friendsLabels,
  ...journeyLabels,
  ...lessonsLabels,
  ...moderationLabels,
  ...rivalsLabels,
  ...seasonTrackLabels,
  ...segmentsLabels,
  ...snapshotsLabels,
};
