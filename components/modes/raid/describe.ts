import type { Translate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import type { Boss, Mechanic } from "@/lib/game/modes/raid/config.ts";
import type { Source } from "@/lib/game/modes/raid/damage.ts";
import { findCard } from "@/lib/game/systems/cards/catalogue.ts";
import { bossLines } from "@/lib/i18n/raid/lines.ts";
import { mechanicNames, raidMessages, sourceNames } from "@/lib/i18n/raid/messages.ts";
import type { Messages } from "@/lib/i18n/translate.ts";
import { FACTION_COLORS } from "../../cards/looks.ts";

const LINES: Messages = bossLines;

export function bossColor(config: Config, boss: Boss): string {
  return FACTION_COLORS[findCard(config, boss.cardId)?.element ?? "monster"];
}

export function bossLine(boss: Boss, moment: number | "slain"): Localized | undefined {
  return LINES[`${boss.id}.${moment}`];
}

export function sourceName(source: Source, mechanic: Mechanic): Localized {
  return source === "mechanic" ? mechanicNames[mechanic] : sourceNames[source];
}

/** The marks, for someone who cannot see them. */
export function describeMarked(cells: readonly number[], t: Translate): string {
  return t(raidMessages.marked, { squares: cells.map((cell) => cell + 1).join(", ") || "–" });
}
