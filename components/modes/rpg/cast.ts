// Who or what each thing on a map is.
import type { Translate } from "@/lib/client/language.ts";
import type { Sprite } from "@/lib/client/rpg/sheets.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { monsterSettingsOf } from "@/lib/game/modes/rpg/chapter.ts";
import type { MapId } from "@/lib/game/modes/rpg/layouts.ts";
import { mapOf, type Thing } from "@/lib/game/modes/rpg/maps.ts";
import { CHESTS, hasDone, isOneOf, type Journey, MONSTERS } from "@/lib/game/modes/rpg/state.ts";
import { isFinalChapter } from "@/lib/game/modes/rpg/step.ts";
import { thingNames } from "@/lib/i18n/rpg/things.ts";
import { cardName } from "../../cards/describe.ts";

/** A card's id, or a picture of the RPG's own. */
export type CastLook = number | Extract<Sprite, keyof typeof thingNames>;

export const KADAN = 41;
const GUIDE = 42;

const CAST: Record<MapId, { giver: number; mark?: CastLook }> = {
  glade: { giver: 62, mark: "bellflower" },
  shore: { giver: 2, mark: 8 },
  badlands: { giver: 72 },
  cave: { giver: 74, mark: 71 },
  forge: { giver: 75 },
  snow: { giver: 73, mark: "firewood" },
  cliffs: { giver: 25, mark: 22 },
  castle: { giver: 43 },
  marsh: { giver: 55, mark: 11 },
  summit: { giver: 92 },
};

export function castLookOf(config: Config, journey: Journey, thing: Thing): CastLook {
  const { giver, mark } = CAST[mapOf(journey).id];
  if (thing === "guide") return GUIDE;
  if (thing === "quest") return giver;
  if (isOneOf(MONSTERS, thing)) return at(monsterSettingsOf(config, journey.chapter, thing).enemyCards, 0);
  if (isOneOf(CHESTS, thing)) return hasDone(journey, thing) ? "chestOpen" : "chest";
  if (thing === "exit") return isFinalChapter(journey) ? "bell" : hasDone(journey, "boss") ? "gateOpen" : "gate";
  return mark ?? (hasDone(journey, thing) ? "beaconLit" : "beacon");
}

export function castNameOf(config: Config, look: CastLook, t: Translate): string {
  return typeof look === "number" ? cardName(config, look, t) : t(thingNames[look]);
}
