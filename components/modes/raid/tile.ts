import { raidName } from "@/lib/i18n/raid/name.ts";
import type { Tile } from "../../lobby/tile.ts";

export const raidTile: Tile = { href: "/raid", cardId: 104, name: raidName, isMenu: true };
