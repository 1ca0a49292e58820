import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const PAGES = ["README.md", "CHANGELOG.md", ...readdirSync("docs", { recursive: true }).map((name) => `docs/${name}`)];
const proseOf = (page: string) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");

function anchorsOf(page: string) {
  return [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES.filter((page) => page.endsWith(".md")))("every link, picture and path in %s exists", (page) => {
  const prose = proseOf(page);
  const deadLinks = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  const deadPaths = [...prose.matchAll(/`((?:app|components|docs|lib|public|scripts|supabase|tests)\/[^`]*)`/g)].filter(
    // The walk-through's mode exists only once its reader has generated it.
    ([, path = ""]) => !existsSync(path) && !path.includes("high-card"),
  );
  expect([...deadLinks, ...deadPaths].map(([text]) => text)).toEqual([]);
});
