import { rpgName } from "@/lib/i18n/rpg/name.ts";
import type { Tile } from "../../lobby/tile.ts";

export const rpgTile: Tile = { href: "/rpg", cardId: 41, name: rpgName };
