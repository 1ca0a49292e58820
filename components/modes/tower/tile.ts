import { towerName } from "@/lib/i18n/tower/name.ts";
import type { Tile } from "../../lobby/tile.ts";

export const towerTile: Tile = { href: "/tower", cardId: 35, name: towerName, isMenu: true };
