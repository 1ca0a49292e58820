// Written by `npm run lists` from lib/game/systems/*/definition.ts and lib/game/modes/*/definition.ts.
import { cardsDefinition } from "../systems/cards/definition.ts";
import { shopDefinition } from "../systems/shop/definition.ts";
import { gearDefinition } from "../systems/gear/definition.ts";
import { battleDefinition } from "../systems/battle/definition.ts";
import { walletDefinition } from "../systems/wallet/definition.ts";
import { collectionDefinition } from "../systems/collection/definition.ts";
import { growthDefinition } from "../systems/growth/definition.ts";
import { skinsDefinition } from "../systems/skins/definition.ts";
import { carryOverDefinition } from "../systems/carry-over/definition.ts";
import { dailiesDefinition } from "../systems/dailies/definition.ts";
import { workshopDefinition } from "../systems/workshop/definition.ts";
import { featuresDefinition } from "../systems/features/definition.ts";
import { formatsDefinition } from "../systems/formats/definition.ts";
import { ratingDefinition } from "../systems/rating/definition.ts";
import { rankedDefinition } from "../modes/ranked/definition.ts";
import { liveDefinition } from "../modes/live/definition.ts";
import { puzzleDefinition } from "../modes/puzzle/definition.ts";
import { storyDefinition } from "../modes/story/definition.ts";
import { towerDefinition } from "../modes/tower/definition.ts";
import { raidDefinition } from "../modes/raid/definition.ts";
import { operationsDefinition } from "../modes/operations/definition.ts";
import { expeditionDefinition } from "../modes/expedition/definition.ts";
import { rpgDefinition } from "../modes/rpg/definition.ts";
import { minigamesDefinition } from "../modes/minigames/definition.ts";
import { relicRunDefinition } from "../modes/relic-run/definition.ts";
import { loadoutDefinition } from "../systems/loadout/definition.ts";
import { achievementsDefinition } from "../systems/achievements/definition.ts";
import { boardsDefinition } from "../systems/boards/definition.ts";
import { bundleDefinition } from "../systems/bundle/definition.ts";
import { calendarDefinition } from "../systems/calendar/definition.ts";
import { deckDefinition } from "../systems/deck/definition.ts";
import { fairnessDefinition } from "../systems/fairness/definition.ts";
import { featsDefinition } from "../systems/feats/definition.ts";
import { friendsDefinition } from "../systems/friends/definition.ts";
import { journeyDefinition } from "../systems/journey/definition.ts";
import { lessonsDefinition } from "../systems/lessons/definition.ts";
import { menusDefinition } from "../systems/menus/definition.ts";
import { moderationDefinition } from "../systems/moderation/definition.ts";
import { profileDefinition } from "../systems/profile/definition.ts";
import { promoDefinition } from "../systems/promo/definition.ts";
import { rivalsDefinition } from "../systems/rivals/definition.ts";
import { seasonTrackDefinition } from "../systems/season-track/definition.ts";
import { segmentsDefinition } from "../systems/segments/definition.ts";
import { snapshotsDefinition } from "../systems/snapshots/definition.ts";
import { coachDefinition } from "../modes/coach/definition.ts";
import { dailyDraftDefinition } from "../modes/daily-draft/definition.ts";
import { practiceDefinition } from "../modes/practice/definition.ts";

export const DEFINITIONS = [
  cardsDefinition,
  shopDefinition,
  gearDefinition,
  battleDefinition,
  walletDefinition,
  collectionDefinition,
  growthDefinition,
  skinsDefinition,
  carryOverDefinition,
  dailiesDefinition,
  workshopDefinition,
  featuresDefinition,
  formatsDefinition,
  ratingDefinition,
  rankedDefinition,
  liveDefinition,
  puzzleDefinition,
  storyDefinition,
  towerDefinition,
  raidDefinition,
  operationsDefinition,
  expeditionDefinition,
  rpgDefinition,
  minigamesDefinition,
  relicRunDefinition,
  loadoutDefinition,
  achievementsDefinition,
  boardsDefinition,
  bundleDefinition,
  calendarDefinition,
  deckDefinition,
  fairnessDefinition,
  featsDefinition,
  friendsDefinition,
  journeyDefinition,
  lessonsDefinition,
  menusDefinition,
  moderationDefinition,
  profileDefinition,
  promoDefinition,
  rivalsDefinition,
  seasonTrackDefinition,
  segmentsDefinition,
  snapshotsDefinition,
  coachDefinition,
  dailyDraftDefinition,
  practiceDefinition,
] as const;
