import { duoTileMessages as m } from "@/lib/i18n/duo/tile.ts";
import type { TileProgress } from "../../hubs/tile.ts";

export const duoTileProgress: TileProgress = { "/duo": (_, t) => ({ text: t(m.shared) }) };
