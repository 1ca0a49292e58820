import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

export function foldersIn(parent: string): string[] {
  return readdirSync(parent, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
}

export const MODE_FOLDERS = foldersIn("lib/game/modes");

/** The TypeScript files under these folders, with the project's files that each imports. */
export function sourcesIn(...folders: string[]) {
  return folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`.replaceAll("\\", "/")),
    )
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => {
      const text = readFileSync(path, "utf8");
      const imports = [...text.matchAll(/(?:from |import\()"((?:\.|@\/)[^"]+)"/g)].map(([, target = ""]) =>
        target.startsWith("@/") ? target.slice(2) : posix.join(posix.dirname(path), target),
      );
      return { path, text, imports };
    });
}
