import * as z from "zod/mini";

type Schema = z.core.JSONSchema.JSONSchema;

/** What is larger says little in a table, and `openapi.json` has it. */
const MOST = { fields: 10, innerFields: 5, choices: 4, range: 10 };

export function jsonSchemaOf(schema: z.ZodMiniType, io: "input" | "output"): Schema {
  return z.toJSONSchema(schema, { io, unrepresentable: "any" });
}

/** `0–4`, `1/10` or `{x, y}`, if the value has a short description. */
function valuesOf(schema: Schema): string | undefined {
  const { minimum, maximum, enum: choices, items, properties, anyOf, type } = schema;
  if (choices && choices.length <= MOST.choices) return choices.join("/");
  if (minimum !== undefined && maximum !== undefined && maximum <= MOST.range) return `${minimum}–${maximum}`;
  if (properties && Object.keys(properties).length <= MOST.innerFields) return `{${namesOf(schema).join(", ")}}`;
  if (type?.includes("null") || anyOf?.some((option) => option.type === "null")) return "…/null";
  return typeof items === "object" && !Array.isArray(items) ? valuesOf(items) : undefined;
}

export function namesOf({ properties = {}, required = [], oneOf }: Schema): string[] {
  if (oneOf) return [...new Set(oneOf.flatMap(namesOf))];
  return Object.keys(properties).map((name) => (required.includes(name) ? name : `${name}?`));
}

function lengthOf({ minItems, maxItems }: Schema): string {
  if (maxItems === undefined) return "";
  return `[${minItems === maxItems ? "" : "≤"}${maxItems}]`;
}

/** An object's fields, each with its length and values where those are short. */
export function fieldsOf(schema: Schema): string[] {
  const fields = Object.values(schema.properties ?? {}).map((field) => (typeof field === "object" ? field : {}));
  return namesOf(schema).map((name, index) => {
    const field = fields[index] ?? {};
    const value = valuesOf(field);
    return name + lengthOf(field) + (value ? `:${value}` : "");
  });
}

/** The names of an answer's fields, or of each entry's in a paged list. None if there are too many. */
export function answerNamesOf(schema: Schema): string[] {
  const list = schema.properties?.next && schema.properties.items;
  const names = namesOf(typeof list === "object" ? (list.items as Schema) : schema);
  return names.length <= MOST.fields ? names : [];
}
