import { rankedName } from "@/lib/i18n/ranked/name.ts";
import type { Tile } from "../../lobby/tile.ts";

export const rankedTile: Tile = { href: "/ranking", cardId: 50, name: rankedName, isMenu: true };
