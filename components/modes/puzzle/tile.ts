import { puzzleName } from "@/lib/i18n/puzzle/name.ts";
import type { Tile } from "../../lobby/tile.ts";

export const puzzleTile: Tile = { href: "/puzzle", cardId: 92, name: puzzleName };
