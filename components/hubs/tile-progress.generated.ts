// Written by `npm run lists` from components/modes/*/tile-progress.ts.
import { rankedTileProgress } from "../modes/ranked/tile-progress.ts";
import { liveTileProgress } from "../modes/live/tile-progress.ts";
import { puzzleTileProgress } from "../modes/puzzle/tile-progress.ts";
import { storyTileProgress } from "../modes/story/tile-progress.ts";
import { towerTileProgress } from "../modes/tower/tile-progress.ts";
import { raidTileProgress } from "../modes/raid/tile-progress.ts";
import { operationsTileProgress } from "../modes/operations/tile-progress.ts";
import { expeditionTileProgress } from "../modes/expedition/tile-progress.ts";
import { rpgTileProgress } from "../modes/rpg/tile-progress.ts";
import { minigamesTileProgress } from "../modes/minigames/tile-progress.ts";
import { relicRunTileProgress } from "../modes/relic-run/tile-progress.ts";
import { coachTileProgress } from "../modes/coach/tile-progress.ts";
import { dailyDraftTileProgress } from "../modes/daily-draft/tile-progress.ts";
import { duoTileProgress } from "../modes/duo/tile-progress.ts";
import { practiceTileProgress } from "../modes/practice/tile-progress.ts";

export const TILE_PROGRESS = {
  ...rankedTileProgress,
  ...liveTileProgress,
  ...puzzleTileProgress,
  ...storyTileProgress,
  ...towerTileProgress,
  ...raidTileProgress,
  ...operationsTileProgress,
  ...expeditionTileProgress,
  ...rpgTileProgress,
  ...minigamesTileProgress,
  ...relicRunTileProgress,
  ...coachTileProgress,
  ...dailyDraftTileProgress,
  ...duoTileProgress,
  ...practiceTileProgress,
};
