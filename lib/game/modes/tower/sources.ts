import type { Config } from "../../kernel/definition.ts";
import { givesCard } from "../../systems/bundle/config.ts";
import type { Floor } from "./config.ts";

/** The floors whose first clear gives a card. */
export function towerSources({ towerFloors }: Config, cardId: number): Floor[] {
  return towerFloors.filter(({ firstClear }) => givesCard(firstClear, cardId));
}
