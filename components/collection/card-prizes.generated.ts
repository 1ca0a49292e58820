// Written by `npm run lists` from components/modes/*/card-prizes.ts.
import { storyCardPrizes } from "../modes/story/card-prizes.ts";
import { raidCardPrizes } from "../modes/raid/card-prizes.ts";
import { towerCardPrizes } from "../modes/tower/card-prizes.ts";
import { operationsCardPrizes } from "../modes/operations/card-prizes.ts";
import { rpgCardPrizes } from "../modes/rpg/card-prizes.ts";
import { rankedCardPrizes } from "../modes/ranked/card-prizes.ts";

export const CARD_PRIZES = [
  storyCardPrizes,
  raidCardPrizes,
  towerCardPrizes,
  operationsCardPrizes,
  rpgCardPrizes,
  rankedCardPrizes,
] as const;
