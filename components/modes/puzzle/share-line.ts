import type { Translate } from "@/lib/client/language.ts";
import { DAY_PARAMETER, writeDay } from "@/lib/contract/puzzle-link.ts";
import type { DayRecord } from "@/lib/game/modes/puzzle/state.ts";
import { puzzleMessages as m } from "@/lib/i18n/puzzle/messages.ts";

const MOST_SQUARES = 5;

/** Of a solved day. It is made without the puzzle, so it cannot spoil it. */
export function shareLine({ day, tries, streak }: DayRecord, origin: string, t: Translate): string {
  const misses = Math.max(tries - 1, 0);
  const marks = `${misses > MOST_SQUARES ? `🟥×${misses} ` : "🟥".repeat(misses)}🟩`;
  const date = writeDay(day);
  return t(m.shareLine, { date, marks, streak, address: `${origin}/puzzle?${DAY_PARAMETER}=${date}` });
}
