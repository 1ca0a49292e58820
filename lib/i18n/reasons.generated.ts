// Written by `npm run lists` from lib/i18n/*/reasons.ts.
import { shopReasons } from "./shop/reasons.ts";
import { gearReasons } from "./gear/reasons.ts";
import { battleReasons } from "./battle/reasons.ts";
import { walletReasons } from "./wallet/reasons.ts";
import { growthReasons } from "./growth/reasons.ts";
import { skinsReasons } from "./skins/reasons.ts";
import { carryOverReasons } from "./carry-over/reasons.ts";
import { dailiesReasons } from "./dailies/reasons.ts";
import { workshopReasons } from "./workshop/reasons.ts";
import { ratingReasons } from "./rating/reasons.ts";
import { rankedReasons } from "./ranked/reasons.ts";
import { puzzleReasons } from "./puzzle/reasons.ts";
import { towerReasons } from "./tower/reasons.ts";
import { raidReasons } from "./raid/reasons.ts";
import { operationsReasons } from "./operations/reasons.ts";
import { expeditionReasons } from "./expedition/reasons.ts";
import { minigamesReasons } from "./minigames/reasons.ts";
import { loadoutReasons } from "./loadout/reasons.ts";
import { achievementsReasons } from "./achievements/reasons.ts";
import { bundleReasons } from "./bundle/reasons.ts";
import { calendarReasons } from "./calendar/reasons.ts";
import { dailyDraftReasons } from "./daily-draft/reasons.ts";
import { promoReasons } from "./promo/reasons.ts";
import { seasonTrackReasons } from "./season-track/reasons.ts";
import { snapshotsReasons } from "./snapshots/reasons.ts";

export const REASON_NAMES = {
  ...shopReasons,
  ...gearReasons,
  ...battleReasons,
  ...walletReasons,
  ...growthReasons,
  ...skinsReasons,
  ...carryOverReasons,
  ...dailiesReasons,
  ...workshopReasons,
  ...ratingReasons,
  ...rankedReasons,
  ...puzzleReasons,
  ...towerReasons,
  ...raidReasons,
  ...operationsReasons,
  ...expeditionReasons,
  ...minigamesReasons,
  ...loadoutReasons,
  ...achievementsReasons,
  ...bundleReasons,
  ...calendarReasons,
  ...dailyDraftReasons,
  ...promoReasons,
  ...seasonTrackReasons,
  ...snapshotsReasons,
};
