/** What a mission can count. */
export const COUNTERS = [
  "battlesFinished",
  "battlesWon",
  "cardsFlipped",
  "cardsDrawn",
  "gearDrawn",
  "timesCared",
  "timesDismantled",
  "timesFused",
  "minigamesCleared",
] as const;
export type Counter = (typeof COUNTERS)[number];

export function progressKey(counter: Counter): string {
  return `did:${counter}`;
}
