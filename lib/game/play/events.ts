import * as z from "zod/mini";
import { expeditionEvents } from "../modes/expedition/events.ts";
import { liveEvents } from "../modes/live/events.ts";
import { minigamesEvents } from "../modes/minigames/events.ts";
import { operationsEvents } from "../modes/operations/events.ts";
import { puzzleEvents } from "../modes/puzzle/events.ts";
import { raidEvents } from "../modes/raid/events.ts";
import { rankedEvents } from "../modes/ranked/events.ts";
import { relicRunEvents } from "../modes/relic-run/events.ts";
import { rpgEvents } from "../modes/rpg/events.ts";
import { storyEvents } from "../modes/story/events.ts";
import { towerEvents } from "../modes/tower/events.ts";
import { battleEvents } from "../systems/battle/events.ts";
import { boardEvents } from "../systems/boards/events.ts";
import { carryEvents } from "../systems/carry-over/events.ts";
import { routineEvents } from "../systems/dailies/events.ts";
import { deckEvents } from "../systems/deck/events.ts";
import { fairnessEvents } from "../systems/fairness/events.ts";
import { gearEvents } from "../systems/gear/events.ts";
import { goodsEvents } from "../systems/goods/events.ts";
import { growthEvents } from "../systems/growth/events.ts";
import { loadoutEvents } from "../systems/loadout/events.ts";
import { profileEvents } from "../systems/profile/events.ts";
import { rewardEvents } from "../systems/rewards/events.ts";
import { shopEvents } from "../systems/shop/events.ts";
import { skinsEvents } from "../systems/skins/events.ts";
import { walletEvents } from "../systems/wallet/events.ts";
import { workshopEvents } from "../systems/workshop/events.ts";

export const eventSchema = z.discriminatedUnion("type", [
  ...walletEvents,
  ...shopEvents,
  ...fairnessEvents,
  ...deckEvents,
  ...battleEvents,
  ...goodsEvents,
  ...profileEvents,
  ...carryEvents,
  ...routineEvents,
  ...workshopEvents,
  ...skinsEvents,
  ...gearEvents,
  ...growthEvents,
  ...rewardEvents,
  ...boardEvents,
  ...rankedEvents,
  ...liveEvents,
  ...puzzleEvents,
  ...storyEvents,
  ...towerEvents,
  ...raidEvents,
  ...operationsEvents,
  ...expeditionEvents,
  ...rpgEvents,
  ...minigamesEvents,
  ...relicRunEvents,
  ...loadoutEvents,
]);

export type GameEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;
