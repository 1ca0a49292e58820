// Written by `npm run lists` from lib/game/systems/*/checks.ts and lib/game/modes/*/checks.ts.
import { cardsChecks } from "../systems/cards/checks.ts";
import { shopChecks } from "../systems/shop/checks.ts";
import { gearChecks } from "../systems/gear/checks.ts";
import { battleChecks } from "../systems/battle/checks.ts";
import { walletChecks } from "../systems/wallet/checks.ts";
import { growthChecks } from "../systems/growth/checks.ts";
import { carryOverChecks } from "../systems/carry-over/checks.ts";
import { dailiesChecks } from "../systems/dailies/checks.ts";
import { workshopChecks } from "../systems/workshop/checks.ts";
import { featuresChecks } from "../systems/features/checks.ts";
import { formatsChecks } from "../systems/formats/checks.ts";
import { ratingChecks } from "../systems/rating/checks.ts";
import { rankedChecks } from "../modes/ranked/checks.ts";
import { puzzleChecks } from "../modes/puzzle/checks.ts";
import { storyChecks } from "../modes/story/checks.ts";
import { towerChecks } from "../modes/tower/checks.ts";
import { raidChecks } from "../modes/raid/checks.ts";
import { operationsChecks } from "../modes/operations/checks.ts";
import { expeditionChecks } from "../modes/expedition/checks.ts";
import { rpgChecks } from "../modes/rpg/checks.ts";
import { minigamesChecks } from "../modes/minigames/checks.ts";
import { relicRunChecks } from "../modes/relic-run/checks.ts";
import { loadoutChecks } from "../systems/loadout/checks.ts";
import { achievementsChecks } from "../systems/achievements/checks.ts";
import { calendarChecks } from "../systems/calendar/checks.ts";
import { journeyChecks } from "../systems/journey/checks.ts";
import { lessonsChecks } from "../systems/lessons/checks.ts";
import { seasonTrackChecks } from "../systems/season-track/checks.ts";
import { segmentsChecks } from "../systems/segments/checks.ts";
import { dailyDraftChecks } from "../modes/daily-draft/checks.ts";

export const CHECKS = [
  cardsChecks,
  shopChecks,
  gearChecks,
  battleChecks,
  walletChecks,
  growthChecks,
  carryOverChecks,
  dailiesChecks,
  workshopChecks,
  featuresChecks,
  formatsChecks,
  ratingChecks,
  rankedChecks,
  puzzleChecks,
  storyChecks,
  towerChecks,
  raidChecks,
  operationsChecks,
  expeditionChecks,
  rpgChecks,
  minigamesChecks,
  relicRunChecks,
  loadoutChecks,
  achievementsChecks,
  calendarChecks,
  journeyChecks,
  lessonsChecks,
  seasonTrackChecks,
  segmentsChecks,
  dailyDraftChecks,
] as const;
