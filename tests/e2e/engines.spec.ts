import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";
import { DENO } from "../../scripts/harness/deno.ts";
import { replay } from "../support/operation-replay.ts";
import { flownSegments, sampleSetup } from "../support/operations.ts";
import { expect, guestTest as test } from "./fixtures.ts";

test("an operation's log gives the same state in Node, Chromium and Deno", async ({ page }) => {
  const setup = sampleSetup({ seed: 5 });
  const { segments, world } = flownSegments({ id: 1, setup });
  const log = segments.flatMap((segment) => segment.log);
  const inNode = replay(setup, log);
  expect(JSON.parse(inNode)).toEqual([true, world]);
  expect(world).toMatchObject({ ending: "extracted", bossBeaten: true });

  const [{ text }] = buildSync({
    entryPoints: ["tests/support/operation-replay.ts"],
    bundle: true,
    globalName: "engine",
    write: false,
  }).outputFiles;
  const call = `(() => { ${text}; return engine.replay(${JSON.stringify(setup)}, ${JSON.stringify(log)}); })()`;
  expect(await page.evaluate(call)).toBe(inNode);
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1" };
  const inDeno = execFileSync(process.execPath, [DENO, "run", "--ext=js", "-"], {
    input: `console.log(${call})`,
    encoding: "utf8",
    env,
  });
  expect(inDeno.trim()).toBe(inNode);
});
