import { preference } from "@/lib/client/preference.ts";
import { readOptional } from "@/lib/client/storage.ts";
import { CLASSIC_ID } from "@/lib/game/systems/formats/ids.ts";

const KEY = "hero_battle_format";

/** The format of the player's ranked and live battles. Staff make formats, so it may be any id. */
export const useChosenFormat = preference<string>(
  KEY,
  [CLASSIC_ID],
  () => readOptional("localStorage", KEY) ?? CLASSIC_ID,
);
