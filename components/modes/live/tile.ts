import { liveName } from "@/lib/i18n/live/name.ts";
import type { Tile } from "../../lobby/tile.ts";

export const liveTile: Tile = { href: "/live", cardId: 44, name: liveName };
