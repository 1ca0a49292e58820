// Written by `npm run lists` from components/modes/*/tile.ts.
import { rankedTile } from "../modes/ranked/tile.ts";
import { liveTile } from "../modes/live/tile.ts";
import { puzzleTile } from "../modes/puzzle/tile.ts";
import { dailyDraftTile } from "../modes/daily-draft/tile.ts";
import { practiceTile } from "../modes/practice/tile.ts";
import { duoTile } from "../modes/duo/tile.ts";
import { coachTile } from "../modes/coach/tile.ts";
import { storyTile } from "../modes/story/tile.ts";
import { towerTile } from "../modes/tower/tile.ts";
import { raidTile } from "../modes/raid/tile.ts";
import { rpgTile } from "../modes/rpg/tile.ts";
import { relicRunTile } from "../modes/relic-run/tile.ts";
import { operationsTile } from "../modes/operations/tile.ts";
import { minigamesTile } from "../modes/minigames/tile.ts";
import { expeditionTile } from "../modes/expedition/tile.ts";

export const TILES = [
  rankedTile,
  liveTile,
  puzzleTile,
  dailyDraftTile,
  practiceTile,
  duoTile,
  coachTile,
  storyTile,
  towerTile,
  raidTile,
  rpgTile,
  relicRunTile,
  operationsTile,
  minigamesTile,
  expeditionTile,
] as const;
