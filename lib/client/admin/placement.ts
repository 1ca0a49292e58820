/**
 * A list as it would be with a form's entry in it. An entry that exists keeps its place, because some checks read the
 * order. A new one goes last, so that a clash of ids is reported on its own field.
 */
export function placeEntry<Entry extends { id: unknown }>(
  entries: Entry[],
  opened: Entry | undefined,
  value: Entry,
): { list: Entry[]; index: number } {
  const found = entries.findIndex(({ id }) => id === opened?.id);
  const index = found < 0 ? entries.length : found;
  return { list: entries.toSpliced(index, 1, value), index };
}
