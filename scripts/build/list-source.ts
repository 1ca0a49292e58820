import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import type { List } from "./lists.ts";

/** The console lists modes in this order, and a guest's progress carries over in it. Any other mode comes after. */
const MODE_ORDER = [
  ...["ranked", "live", "puzzle", "story", "tower", "raid", "operations"],
  ...["expedition", "rpg", "minigames", "relic-run", "loadout"],
];

interface Part {
  folder: string;
  path: string;
}

export function camelCase(folder: string): string {
  return folder.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

function partsMatching(pattern: string): Part[] {
  const [parent = "", rest = ""] = pattern.split("*");
  const extension = rest.split("/")[0] ?? "";
  return readdirSync(parent)
    .sort()
    .map((entry) => entry.slice(0, entry.length - extension.length))
    .map((folder) => ({ folder, path: parent + folder + rest }))
    .filter(({ path }) => existsSync(path));
}

function placeOf({ folder, path }: Part): number {
  const place = MODE_ORDER.indexOf(folder);
  return place < 0 && path.includes("/modes/") ? MODE_ORDER.length : place;
}

/** The text of a list's file, from the folders under the working directory. */
export function listSource({ file, name, from, suffix, form }: List): string {
  const parts = from.flatMap(partsMatching).sort((a, b) => placeOf(a) - placeOf(b));
  const lines = parts.map(({ folder, path }) => {
    const [key, value] = [camelCase(folder), camelCase(folder) + (suffix ?? "")];
    const source = JSON.stringify(posix.relative(posix.dirname(file), path).replace(/^(?!\.)/, "./"));
    const attributes = path.endsWith(".json") ? ' with { type: "json" }' : "";
    const entries = {
      array: value,
      merged: `...${value}`,
      keyed: `${key}: ${value}`,
      lazy: `${key}: () => import(${source})${suffix ? `.then(({ ${value} }) => ${value})` : ""}`,
    };
    const statement = `import ${suffix ? `{ ${value} }` : value} from ${source}${attributes};\n`;
    return { statement: form === "lazy" ? "" : statement, entry: `  ${entries[form]},\n` };
  });
  return [
    `// Written by \`npm run lists\` from ${from.join(" and ")}.\n`,
    ...lines.map(({ statement }) => statement),
    `\nexport const ${name} = ${form === "array" ? "[" : "{"}\n`,
    ...lines.map(({ entry }) => entry),
    form === "array" ? "] as const;\n" : "};\n",
  ].join("");
}
