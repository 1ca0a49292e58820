import { relicRunName } from "@/lib/i18n/relic-run/name.ts";
import type { Tile } from "../../lobby/tile.ts";

export const relicRunTile: Tile = { href: "/relic-run", cardId: 60, name: relicRunName };
