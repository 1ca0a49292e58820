/** In commands: about four battles. */
const REAL_PROGRESS = 20;

/** Apart from the nudge's other rules, because the lobby asks this before it downloads them. */
export function hasProgress({ version }: { version: number }): boolean {
  return version >= REAL_PROGRESS;
}
