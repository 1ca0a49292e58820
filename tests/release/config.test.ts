import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { defaultContent } from "../../lib/content/index.ts";
import { configSchema, readConfig } from "../../lib/game/play/config.ts";
import { configWith } from "../support/game.ts";
import { frozenBy, RELEASES } from "../support/release/frozen.ts";

type Schema = z.core.JSONSchema.BaseSchema;

const FLOORS = ["minimum", "minLength", "minItems"] as const;
const CEILINGS = ["maximum", "maxLength", "maxItems"] as const;

const describeSchema = (schema: z.ZodMiniType) => z.toJSONSchema(schema, { io: "input" });
const choicesOf = (schema: Schema) => schema.anyOf ?? schema.oneOf ?? [schema];
const valuesOf = (schema: Schema) => schema.enum ?? ("const" in schema ? [schema.const] : undefined);

/** Where a value that `old` allowed would fail `next`. The defaults reach only fields of plain, required objects. */
function breaks(old: Schema, next: Schema | undefined, path: string[] = [], hasDefaults = true): string[] {
  const here = path.join(".");
  if (!next) return [`${here} is gone`];
  if (choicesOf(old).length > 1 || choicesOf(next).length > 1) {
    return choicesOf(old).flatMap((choice) => {
      const tries = choicesOf(next).map((candidate) => breaks(choice, candidate, path, false));
      return tries.some((found) => found.length === 0) ? [] : tries[0];
    });
  }
  const isStricter =
    [old.type].flat().some((type) => ![next.type].flat().includes(type)) ||
    (next.pattern !== undefined && next.pattern !== old.pattern) ||
    (valuesOf(next) && (valuesOf(old) ?? [Symbol()]).some((value) => !valuesOf(next)?.includes(value as never))) ||
    FLOORS.some((name) => (next[name] ?? -Infinity) > (old[name] ?? -Infinity)) ||
    CEILINGS.some((name) => (next[name] ?? Infinity) < (old[name] ?? Infinity));
  const added = (next.required ?? []).filter((name) => !old.required?.includes(name));
  const inner = (name: string, before: unknown, after: unknown, isFilled = false) =>
    typeof before === "object" ? breaks(before as Schema, after as Schema, [...path, name], isFilled) : [];
  return [
    ...(isStricter ? [`${here} is stricter`] : []),
    ...(hasDefaults ? [] : added.map((name) => `${here}.${name} is required, and has no default`)),
    ...Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
      inner(name, field, next.properties?.[name], hasDefaults && old.required?.includes(name)),
    ),
    ...inner("*", old.items, next.items),
    ...inner("*", old.additionalProperties, next.additionalProperties),
    ...(old.prefixItems ?? []).flatMap((item, index) => inner(String(index), item, next.prefixItems?.[index])),
  ];
}

describe.each(RELEASES)("a config of %s", (release) => {
  test("loads whatever staff put in it", () => {
    expect(breaks(frozenBy(release).json("config-schema.json"), describeSchema(configSchema))).toEqual([]);
  });
});

test("a stored config takes a field that it lacks from the defaults, and keeps every edit", () => {
  const edited = configWith((config) => {
    config.routine.patrol.snsPerDay = 7;
    config.missions.pop();
    delete config.cards[0].lore;
  });
  const { snsPerMinute: _added, ...patrol } = edited.routine.patrol;
  const { puzzle: _addedToo, ...stored } = { ...edited, routine: { ...edited.routine, patrol } };
  expect(readConfig(stored, defaultContent)).toEqual(edited);
});

test("the comparison notices each way to lock a stored config out", () => {
  const entry = z.strictObject({ kind: z.enum(["a", "b"]), pay: z.nullable(z.int().check(z.lte(9))) });
  const around = (item: z.ZodMiniType, more = {}) => describeSchema(z.strictObject({ list: z.array(item), ...more }));
  const after = (fields: z.core.$ZodShape) => breaks(around(entry), around(z.extend(entry, fields)));
  expect(breaks(around(entry), around(entry, { section: z.int() }))).toEqual([]);
  expect(after({ extra: z._default(z.int(), 1), kind: z.enum(["a", "b", "c"]) })).toEqual([]);
  expect(after({ extra: z.int() })).toEqual(["list.*.extra is required, and has no default"]);
  expect(after({ kind: z.enum(["a"]) })).toEqual(["list.*.kind is stricter"]);
  expect(after({ pay: z.nullable(z.int().check(z.lte(8))) })).toEqual(["list.*.pay is stricter"]);
  expect(after({ pay: z.int().check(z.lte(9)) })).toEqual(["list.*.pay is stricter"]);
  expect(breaks(around(entry), around(z.omit(entry, { pay: true })))).toEqual(["list.*.pay is gone"]);
});
