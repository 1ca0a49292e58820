import * as z from "zod/mini";
import { battleEvents } from "./battle/events.ts";
import { boardEvents } from "./boards/events.ts";
import { carryEvents } from "./carry/events.ts";
import { deckEvents } from "./deck/events.ts";
import { gearEvents } from "./gear/events.ts";
import { goodsEvents } from "./goods/events.ts";
import { growthEvents } from "./growth/events.ts";
import { profileEvents } from "./profile/events.ts";
import { rankedEvents } from "./ranked/events.ts";
import { rewardEvents } from "./rewards/events.ts";
import { routineEvents } from "./routine/events.ts";
import { shopEvents } from "./shop/events.ts";
import { skinsEvents } from "./skins/events.ts";
import { walletEvents } from "./wallet/events.ts";
import { workshopEvents } from "./workshop/events.ts";

export const eventSchema = z.discriminatedUnion("type", [
  ...walletEvents,
  ...shopEvents,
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
]);

export type GameEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;
