import { operationsName } from "@/lib/i18n/operations/name.ts";
import type { Tile } from "../../lobby/tile.ts";

export const operationsTile: Tile = { href: "/operations", cardId: 72, name: operationsName };
