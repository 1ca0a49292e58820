import { PUZZLES_PAGE } from "@/lib/game/modes/puzzle/themed/code.ts";
import type { ThemeChoice } from "@/lib/game/modes/puzzle/themed/themes.ts";

export const THEME_PARAMETER = "theme";

export function themeAddress(theme: ThemeChoice): string {
  return `${PUZZLES_PAGE}?${THEME_PARAMETER}=${theme}`;
}
