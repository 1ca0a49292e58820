import type { Entry, Sheet } from "@/lib/client/admin/sheets/columns.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Section } from "../editor/sections.ts";

export function sheetOf(config: Config, section: Section): Sheet {
  return { section, entries: config[section] as Entry[] };
}
