// Written by `npm run lists` from lib/game/systems/*/settler.ts and lib/game/modes/*/settler.ts.
import { rankedSettler } from "../modes/ranked/settler.ts";
import { storySettler } from "../modes/story/settler.ts";
import { towerSettler } from "../modes/tower/settler.ts";
import { raidSettler } from "../modes/raid/settler.ts";
import { rpgSettler } from "../modes/rpg/settler.ts";
import { lessonsSettler } from "../systems/lessons/settler.ts";
import { dailyDraftSettler } from "../modes/daily-draft/settler.ts";

export const SETTLERS = {
  ranked: rankedSettler,
  story: storySettler,
  tower: towerSettler,
  raid: raidSettler,
  rpg: rpgSettler,
  lessons: lessonsSettler,
  dailyDraft: dailyDraftSettler,
};
