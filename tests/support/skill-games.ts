import * as z from "zod/mini";
import { fastRandom } from "../../lib/game/kernel/fast-random.ts";
import { range } from "../../lib/game/kernel/lists.ts";

/** Settings with each number at the least or the most that the console allows, in `count` seeded combinations. */
export function extremesOf<Schema extends z.ZodMiniObject>(schema: Schema, count: number): z.infer<Schema>[] {
  const random = fastRandom(count);
  const fields = Object.entries(z.toJSONSchema(schema).properties ?? {}) as [string, z.core.JSONSchema.BaseSchema][];
  const extreme = ({ type, minimum, maximum }: z.core.JSONSchema.BaseSchema) =>
    type === "boolean" || random.pick([minimum, maximum]);
  return range(count).map(() =>
    schema.parse(Object.fromEntries(fields.map(([name, field]) => [name, extreme(field)]))),
  );
}
