import { readFileSync } from "node:fs";
import { compile } from "tailwindcss";
import { expect, test } from "vitest";

test.each(["land", "flip", "hit"])("animate-%s reads the battle's speed on its own element", async (name) => {
  const styles = await compile(`${readFileSync("app/motion.css", "utf8")} @tailwind utilities;`);
  const css = styles.build([`animate-${name}`]);
  const [, keyframes] = /\.animate-\w+ \{\s*animation: (\w+) calc\(\d+ms \/ var\(--pace, 1\)\)/.exec(css) ?? [];
  expect(css).toContain(`@keyframes ${keyframes} {`);
});
