// Written by `npm run lists` from lib/bots/*/bot.ts.
import { shopBot } from "./shop/bot.ts";
import { gearBot } from "./gear/bot.ts";
import { battleBot } from "./battle/bot.ts";
import { growthBot } from "./growth/bot.ts";
import { skinsBot } from "./skins/bot.ts";
import { dailiesBot } from "./dailies/bot.ts";
import { workshopBot } from "./workshop/bot.ts";
import { rankedBot } from "./ranked/bot.ts";
import { puzzleBot } from "./puzzle/bot.ts";
import { storyBot } from "./story/bot.ts";
import { towerBot } from "./tower/bot.ts";
import { raidBot } from "./raid/bot.ts";
import { operationsBot } from "./operations/bot.ts";
import { expeditionBot } from "./expedition/bot.ts";
import { rpgBot } from "./rpg/bot.ts";
import { minigamesBot } from "./minigames/bot.ts";
import { relicRunBot } from "./relic-run/bot.ts";
import { loadoutBot } from "./loadout/bot.ts";
import { achievementsBot } from "./achievements/bot.ts";
import { calendarBot } from "./calendar/bot.ts";
import { coachBot } from "./coach/bot.ts";
import { dailyDraftBot } from "./daily-draft/bot.ts";
import { deckBot } from "./deck/bot.ts";
import { economyBot } from "./economy/bot.ts";
import { journeyBot } from "./journey/bot.ts";
import { lessonsBot } from "./lessons/bot.ts";
import { menusBot } from "./menus/bot.ts";
import { practiceBot } from "./practice/bot.ts";
import { profileBot } from "./profile/bot.ts";
import { seasonTrackBot } from "./season-track/bot.ts";

export const BOTS = {
  shop: shopBot,
  gear: gearBot,
  battle: battleBot,
  growth: growthBot,
  skins: skinsBot,
  dailies: dailiesBot,
  workshop: workshopBot,
  ranked: rankedBot,
  puzzle: puzzleBot,
  story: storyBot,
  tower: towerBot,
  raid: raidBot,
  operations: operationsBot,
  expedition: expeditionBot,
  rpg: rpgBot,
  minigames: minigamesBot,
  relicRun: relicRunBot,
  loadout: loadoutBot,
  achievements: achievementsBot,
  calendar: calendarBot,
  coach: coachBot,
  dailyDraft: dailyDraftBot,
  deck: deckBot,
  economy: economyBot,
  journey: journeyBot,
  lessons: lessonsBot,
  menus: menusBot,
  practice: practiceBot,
  profile: profileBot,
  seasonTrack: seasonTrackBot,
};
