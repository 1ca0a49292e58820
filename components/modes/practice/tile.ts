import { practiceName } from "@/lib/i18n/practice/name.ts";
import type { Tile } from "../../lobby/tile.ts";

export const practiceTile: Tile = { href: "/practice", cardId: 93, name: practiceName, isMenu: true };
