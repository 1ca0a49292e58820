import type { Stream } from "../../kernel/random.ts";

/** Up to `size` of the items in a random order, none of them twice. */
export function sample<T>(items: readonly T[], size: number, stream: Stream): T[] {
  const left = [...items];
  const taken: T[] = [];
  while (taken.length < size && left.length > 0) taken.push(...left.splice(stream.below(left.length), 1));
  return taken;
}
