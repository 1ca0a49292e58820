import type { Sheet, SheetEntry } from "@/lib/client/admin/sheets/columns.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { ConfigSection } from "../editor/sections.ts";

export function sheetOf(config: Config, section: ConfigSection): Sheet {
  return { section, entries: config[section] as SheetEntry[] };
}
