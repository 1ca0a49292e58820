import { storyName } from "@/lib/i18n/story/name.ts";
import type { Tile } from "../../lobby/tile.ts";

export const storyTile: Tile = { href: "/story", cardId: 45, name: storyName };
