import { cpSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { ensureBuild, SOURCE_FILES } from "../../launch/build.ts";

const FOLDER = ".next-bench";
const COPIED = ["app", "components", "lib", "scripts", "supabase", "package.json", "tsconfig.json", ...SOURCE_FILES];

/** Builds a copy of the game with the floor's route added, and makes that the working directory. The copy is kept. */
export async function enterBuildWithFloor(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  for (const path of [...COPIED, "node_modules"]) rmSync(join(FOLDER, path), { recursive: true, force: true });
  // `public` is not emptied, because the last build's service worker is in it.
  for (const path of [...COPIED, "public"]) cpSync(path, join(FOLDER, path), { recursive: true });
  cpSync("scripts/bench/load/floor-route.ts", join(FOLDER, "app/api/v1/floor/route.ts"));
  symlinkSync(resolve("node_modules"), join(FOLDER, "node_modules"), "junction");
  process.chdir(FOLDER);
  await ensureBuild();
}
