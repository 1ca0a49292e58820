import { dailyDraftName } from "@/lib/i18n/daily-draft/name.ts";
import type { Tile } from "../../hubs/tile.ts";

export const dailyDraftTile: Tile = { hub: "arena", href: "/draft", cardId: 68, name: dailyDraftName };
