import { duoName } from "@/lib/i18n/duo/name.ts";
import type { Tile } from "../../hubs/tile.ts";

export const duoTile: Tile = { hub: "arena", href: "/duo", cardId: 62, name: duoName };
