import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const COMMENTED_KEY = /\/\*\*((?:(?!\*\/)[\s\S])*)\*\/\s*"([^"]+)": /g;

/** The doc comment above each quoted key in a folder's sources. As comments, they cost a page no bytes. */
export function docComments(folder: string): Map<string, string> {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  const found = files.flatMap((file) => [...readFileSync(join(folder, file), "utf8").matchAll(COMMENTED_KEY)]);
  return new Map(found.map(([, comment = "", key = ""]) => [key, comment.replace(/\s*\n\s*\*?\s*/g, " ").trim()]));
}
