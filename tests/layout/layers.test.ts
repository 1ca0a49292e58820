// Every definition adds to the kernel's types, so an import is not the only way to lean on another folder.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { MODE_FOLDERS } from "./sources.ts";

const project = mkdtempSync(join(tmpdir(), "layer-"));
afterAll(() => rmSync(project, { recursive: true }));

/** What the type checker says of these files and their imports, with the rest of the project out of sight. */
function typeErrorsOf(...patterns: string[]) {
  const settings = {
    extends: resolve("tsconfig.json"),
    compilerOptions: { incremental: false, types: [], lib: ["esnext", "webworker"] },
    include: patterns.map((pattern) => resolve("lib/game", pattern)),
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify(settings));
  const tsc = ["node_modules/typescript/bin/tsc", "--singleThreaded", "-p", project];
  const { stdout, status } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
  return status === 0 ? "" : stdout || "The type checker did not run.";
}

test("the engine compiles without the systems", () => {
  expect(typeErrorsOf("engine")).toBe("");
});

test("the systems compile without the modes", () => {
  expect(typeErrorsOf("systems")).toBe("");
});

test.each(MODE_FOLDERS)("%s compiles without the other modes", (mode) => {
  expect(typeErrorsOf("systems/*/definition.ts", "systems/battle/flow.ts", `modes/${mode}`)).toBe("");
});

test("a folder that reads a section that is out of its sight does not compile", () => {
  expect(typeErrorsOf("systems/*/definition.ts", "modes/tower/climb.ts")).toContain("towerFloors");
});
