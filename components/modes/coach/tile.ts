import { coachName } from "@/lib/i18n/coach/name.ts";
import type { Tile } from "../../hubs/tile.ts";

export const coachTile: Tile = { hub: "arena", href: "/coach", cardId: 48, name: coachName, isMenu: true };
