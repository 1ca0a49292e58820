import * as z from "zod/mini";

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/**
 * Adds the required fields that `stored` lacks, at any depth of plain objects. A list, a record or an optional field
 * stays as it is, since what is missing there was taken out on purpose.
 */
export function withDefaults(schema: z.core.$ZodType, stored: unknown, defaults: unknown): unknown {
  if (!(schema instanceof z.ZodMiniObject && isFields(stored) && isFields(defaults))) return stored;
  const filled = { ...stored };
  for (const [name, field] of Object.entries<z.core.$ZodType>(schema.shape)) {
    if (name in stored) filled[name] = withDefaults(field, stored[name], defaults[name]);
    else if (!(field instanceof z.ZodMiniOptional)) filled[name] = defaults[name];
  }
  return filled;
}
