import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** The commit that benchmarks compare with. */
export const RELEASE = "9dd070f";

/** A module of the release's rules, from git. It is unpacked inside the project, so that it finds the packages. */
export async function importFromRelease<Module>(path: string): Promise<Module> {
  const folder = mkdtempSync(`.${RELEASE}-`);
  try {
    execSync(`git archive ${RELEASE} lib/game | tar -x -C ${folder}`);
    return await import(pathToFileURL(join(folder, path)).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
