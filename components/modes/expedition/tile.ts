import { expeditionName } from "@/lib/i18n/expedition/name.ts";
import type { Tile } from "../../lobby/tile.ts";

export const expeditionTile: Tile = { href: "/expedition", cardId: 84, name: expeditionName, isMenu: true };
