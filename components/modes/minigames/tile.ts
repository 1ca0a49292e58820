import { minigamesName } from "@/lib/i18n/minigames/name.ts";
import type { Tile } from "../../lobby/tile.ts";

export const minigamesTile: Tile = { href: "/minigames", cardId: 32, name: minigamesName, isMenu: true };
