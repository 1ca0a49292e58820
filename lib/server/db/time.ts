/** A `timestamptz` travels as text; the game counts milliseconds. */
export function toTimestamp(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

export function fromTimestamp(timestamp: string): number {
  return new Date(timestamp).getTime();
}
