// Written by `npm run lists` from lib/i18n/*/refusals.ts.
import { cardsRefusals } from "./cards/refusals.ts";
import { shopRefusals } from "./shop/refusals.ts";
import { gearRefusals } from "./gear/refusals.ts";
import { battleRefusals } from "./battle/refusals.ts";
import { walletRefusals } from "./wallet/refusals.ts";
import { collectionRefusals } from "./collection/refusals.ts";
import { growthRefusals } from "./growth/refusals.ts";
import { skinsRefusals } from "./skins/refusals.ts";
import { carryOverRefusals } from "./carry-over/refusals.ts";
import { dailiesRefusals } from "./dailies/refusals.ts";
import { workshopRefusals } from "./workshop/refusals.ts";
import { formatsRefusals } from "./formats/refusals.ts";
import { liveRefusals } from "./live/refusals.ts";
import { puzzleRefusals } from "./puzzle/refusals.ts";
import { storyRefusals } from "./story/refusals.ts";
import { towerRefusals } from "./tower/refusals.ts";
import { raidRefusals } from "./raid/refusals.ts";
import { operationsRefusals } from "./operations/refusals.ts";
import { expeditionRefusals } from "./expedition/refusals.ts";
import { rpgRefusals } from "./rpg/refusals.ts";
import { minigamesRefusals } from "./minigames/refusals.ts";
import { relicRunRefusals } from "./relic-run/refusals.ts";
import { loadoutRefusals } from "./loadout/refusals.ts";
import { achievementsRefusals } from "./achievements/refusals.ts";
import { bundleRefusals } from "./bundle/refusals.ts";
import { coachRefusals } from "./coach/refusals.ts";
import { dailyDraftRefusals } from "./daily-draft/refusals.ts";
import { deckRefusals } from "./deck/refusals.ts";
import { journeyRefusals } from "./journey/refusals.ts";
import { lessonsRefusals } from "./lessons/refusals.ts";
import { moderationRefusals } from "./moderation/refusals.ts";
import { practiceRefusals } from "./practice/refusals.ts";
import { promoRefusals } from "./promo/refusals.ts";
import { segmentsRefusals } from "./segments/refusals.ts";

export const REFUSALS = {
  ...cardsRefusals,
  ...shopRefusals,
  ...gearRefusals,
  ...battleRefusals,
  ...walletRefusals,
  ...collectionRefusals,
  ...growthRefusals,
  ...skinsRefusals,
  ...carryOverRefusals,
  ...dailiesRefusals,
  ...workshopRefusals,
  ...formatsRefusals,
  ...liveRefusals,
  ...puzzleRefusals,
  ...storyRefusals,
  ...towerRefusals,
  ...raidRefusals,
  ...operationsRefusals,
  ...expeditionRefusals,
  ...rpgRefusals,
  ...minigamesRefusals,
  ...relicRunRefusals,
  ...loadoutRefusals,
  ...achievementsRefusals,
  ...bundleRefusals,
  ...coachRefusals,
  ...dailyDraftRefusals,
  ...deckRefusals,
  ...journeyRefusals,
  ...lessonsRefusals,
  ...moderationRefusals,
  ...practiceRefusals,
  ...promoRefusals,
  ...segmentsRefusals,
};
