import type { Entry, Sheet } from "@/lib/client/admin/sheets/columns.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Section } from "../editor/sections.ts";
import { CONFIG_NAMES, SIDE_KEYS } from "../form/wording.ts";

export function sheetOf(config: Config, section: Section): Sheet {
  return { section, entries: config[section] as Entry[], vocabulary: { names: CONFIG_NAMES, sides: SIDE_KEYS } };
}
