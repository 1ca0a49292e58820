import fc from "fast-check";
import * as z from "zod/mini";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Each has broken some program: a lookup in a plain object, a query, a column's type or a text encoder. */
const AWKWARD_TEXTS = [
  ...["", " ", "constructor", "__proto__", "toString", "length", "0", "-1", "1e400", "%", "%00", "%ff", "\\", "'; --"],
  ...["\0", "a\0b", "\ud800", "a\udfff", "\u202e", "😀", "<b>{x}</b>", "x".repeat(3000)],
];
const AWKWARD_NUMBERS = [-1, 0, 0.5, 2 ** 15, 2 ** 31, 2 ** 32, 8.7e15, 2 ** 53 - 1, -(2 ** 53) + 1, 1e308];
const MOST_ITEMS = 6;

export const junk: fc.Arbitrary<unknown> = fc.oneof(
  fc.constantFrom(...AWKWARD_TEXTS),
  fc.constantFrom(...AWKWARD_NUMBERS),
  fc.constantFrom(null, true, [], {}, [null], [[]], { toString: 1 }, JSON.parse('{"__proto__":{"a":1}}')),
  fc.jsonValue({ maxDepth: 2 }),
);

function numbers({ minimum = -(2 ** 53) + 1, maximum = 2 ** 53 - 1 }: JsonSchema) {
  const from = Math.max(minimum, Math.min(0, maximum));
  const awkward = AWKWARD_NUMBERS.filter((number) => number >= minimum && number <= maximum);
  return fc.oneof(
    { weight: 4, arbitrary: fc.integer({ min: from, max: Math.min(maximum, from + 5) }) },
    fc.integer({ min: from, max: Math.min(maximum, from + 120) }),
    fc.constantFrom(minimum, maximum, ...awkward),
  );
}

function texts({ pattern, format }: JsonSchema, words: string[]) {
  const shape = new RegExp(pattern ?? "");
  const known = words.filter((word) => shape.test(word));
  return fc.oneof(
    format === "uuid" ? fc.uuid() : pattern && !format ? fc.stringMatching(shape) : fc.string({ unit: "binary" }),
    fc.constantFrom(...AWKWARD_TEXTS),
    { weight: 3, arbitrary: fc.constantFrom("a", ...known) },
  );
}

function fromJsonSchema(schema: JsonSchema, words: string[]): fc.Arbitrary<unknown> {
  const of = (inner: unknown) => fromJsonSchema(typeof inner === "object" ? (inner as JsonSchema) : {}, words);
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return fc.oneof(...options.map(of));
  if (Array.isArray(schema.type)) return fc.oneof(...schema.type.map((type) => of({ ...schema, type })));
  if ("const" in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type === "null") return fc.constant(null);
  if (schema.type === "boolean") return fc.boolean();
  if (schema.type === "integer" || schema.type === "number") return numbers(schema);
  if (schema.type === "string") return texts(schema, words);
  if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map(of));
  if (schema.type === "array") {
    const { minItems = 0, maxItems = Infinity } = schema;
    return fc.array(of(schema.items), { minLength: minItems, maxLength: Math.min(maxItems, minItems + MOST_ITEMS) });
  }
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([name, field]) => [name, of(field)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }
  if (schema.type !== "object") return junk;
  const keys = of(schema.propertyNames ?? { type: "string" }).map(String);
  return fc.dictionary(keys, of(schema.additionalProperties), { maxKeys: MOST_ITEMS });
}

/** Values that mostly fit the schema, and lean to its edges. `words` are ids that exist. */
export function valuesOf(schema: z.ZodMiniType, words: string[], io: "input" | "output" = "input") {
  return fromJsonSchema(z.toJSONSchema(schema, { io, unrepresentable: "any" }), words);
}

/** A copy with one place in it replaced. The dice choose the way down. */
export function replaceOne(value: unknown, replacement: unknown, [die, ...dice]: number[]): unknown {
  const names = typeof value === "object" && value !== null ? Object.keys(value).filter((name) => name !== "type") : [];
  if (die === undefined || names.length === 0) return replacement;
  const copy = structuredClone(value) as Record<string, unknown>;
  const name = names[die % names.length];
  copy[name] = replaceOne(copy[name], replacement, dice);
  return copy;
}

/** Every id in a config or a state. */
export function idsIn(document: unknown) {
  return [...new Set(Array.from(JSON.stringify(document).matchAll(/"id":"([^"]+)"/g), ([, id]) => id))];
}
