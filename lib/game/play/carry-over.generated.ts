// Written by `npm run lists` from lib/game/systems/*/carry-over.ts and lib/game/modes/*/carry-over.ts.
import { rankedCarryOver } from "../modes/ranked/carry-over.ts";
import { puzzleCarryOver } from "../modes/puzzle/carry-over.ts";
import { storyCarryOver } from "../modes/story/carry-over.ts";
import { towerCarryOver } from "../modes/tower/carry-over.ts";
import { raidCarryOver } from "../modes/raid/carry-over.ts";
import { operationsCarryOver } from "../modes/operations/carry-over.ts";
import { expeditionCarryOver } from "../modes/expedition/carry-over.ts";
import { rpgCarryOver } from "../modes/rpg/carry-over.ts";
import { minigamesCarryOver } from "../modes/minigames/carry-over.ts";
import { relicRunCarryOver } from "../modes/relic-run/carry-over.ts";
import { achievementsCarryOver } from "../systems/achievements/carry-over.ts";
import { calendarCarryOver } from "../systems/calendar/carry-over.ts";
import { journeyCarryOver } from "../systems/journey/carry-over.ts";
import { lessonsCarryOver } from "../systems/lessons/carry-over.ts";
import { menusCarryOver } from "../systems/menus/carry-over.ts";
import { seasonTrackCarryOver } from "../systems/season-track/carry-over.ts";
import { coachCarryOver } from "../modes/coach/carry-over.ts";
import { dailyDraftCarryOver } from "../modes/daily-draft/carry-over.ts";

export const CARRY_OVER_STEPS = [
  rankedCarryOver,
  puzzleCarryOver,
  storyCarryOver,
  towerCarryOver,
  raidCarryOver,
  operationsCarryOver,
  expeditionCarryOver,
  rpgCarryOver,
  minigamesCarryOver,
  relicRunCarryOver,
  achievementsCarryOver,
  calendarCarryOver,
  journeyCarryOver,
  lessonsCarryOver,
  menusCarryOver,
  seasonTrackCarryOver,
  coachCarryOver,
  dailyDraftCarryOver,
] as const;
