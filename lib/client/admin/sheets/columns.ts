import { range } from "../../../game/kernel/lists.ts";
import type { Path } from "../../../game/kernel/problem.ts";
import { lastStepOf } from "../../../i18n/admin/config-labels.ts";
import { type Shape, SIDE_KEYS, shapeAt } from "../shape.ts";

export type SheetEntry = Record<string, unknown> & { id: string | number };

/** One of the config's lists, seen as a spreadsheet. */
export interface Sheet {
  section: string;
  entries: SheetEntry[];
}

/** One value of an entry. */
export interface SheetColumn {
  path: Path;
  /** `path` as keys of the labels, such as `cards.stats`, `top`. A place in another list is its number. */
  steps: string[];
  shape: Shape;
}

export function listShapeOf({ section }: Sheet): Shape & { type: "list" } {
  const shape = shapeAt([section]);
  if (shape?.type !== "list") throw new TypeError(`${section} is not a list`);
  return shape;
}

export function valueIn(entry: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value ? Reflect.get(Object(value), key) : undefined), entry);
}

/** A list inside an entry gets numbered columns: as many as its longest instance needs, and `spare` more. */
export function sheetColumnsOf(sheet: Sheet, spare: number): SheetColumn[] {
  function within(shape: Shape, path: Path, steps: string[]): SheetColumn[] {
    if (shape.type === "object")
      return Object.entries(shape.fields).flatMap(([key, field]) =>
        within(field, [...path, key], [...steps, field.key]),
      );
    if (shape.type !== "list") return [{ path, steps, shape }];
    const lengths = sheet.entries.map((entry) => Number(valueIn(entry, [...path, "length"]) ?? 0));
    return range(Math.min(shape.max, Math.max(shape.min, ...lengths) + spare)).flatMap((index) => {
      const side = shape.kind === "sides" ? SIDE_KEYS[index] : undefined;
      return within(shape.item, [...path, index], [...steps, side ?? String(index + 1)]);
    });
  }
  return within(listShapeOf(sheet).item, [], []);
}

export function headingOf({ steps, shape }: SheetColumn): string {
  return `${steps.map(lastStepOf).join(".")}${shape.kind === "ppm" ? " (%)" : ""}`;
}

export function isId({ path }: SheetColumn): boolean {
  return path.length === 1 && path[0] === "id";
}

function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "object" && Object.values(value).every(isEmpty));
}

/** Puts an entry together from its columns' values. An optional part whose columns are all empty is left out. */
export function assemble(shape: Shape, values: Map<SheetColumn, unknown>): unknown {
  function partAt(part: Shape, columns: SheetColumn[], depth: number): unknown {
    const under = (key: string | number, child: Shape): unknown =>
      partAt(
        child,
        columns.filter(({ path }) => path[depth] === key),
        depth + 1,
      );
    let value: unknown;
    if (part.type === "object") {
      const fields = Object.entries(part.fields).map(([key, field]) => [key, under(key, field)]);
      value = Object.fromEntries(fields.filter(([, field]) => field !== undefined));
    } else if (part.type === "list") {
      const items = range(new Set(columns.map(({ path }) => path[depth])).size).map((index) => under(index, part.item));
      value = items.slice(0, Math.max(part.min, items.findLastIndex((item) => !isEmpty(item)) + 1));
    } else value = columns[0] && values.get(columns[0]);
    return part.absent && isEmpty(value) ? part.absent.value : value;
  }
  return partAt(shape, [...values.keys()], 0);
}
