import { button, expect, openAs, test } from "./fixtures.ts";
import { pull } from "./playing.ts";

test("a pull that is told to wait is sent again with its key, and the policy stops injected markup", async ({
  page,
  server,
  browser,
}) => {
  const user = await server.client.signUp();
  await openAs(page, user, "/shop");
  const keys: string[] = [];
  await page.route("**/commands", async (route) => {
    if (route.request().postDataJSON().type !== "shop.pull") return route.continue();
    keys.push(route.request().headers()["idempotency-key"]);
    // The first is applied and its answer lost, so taking the 429 for a refusal would hide a purchase.
    if (keys.length === 1) return route.fetch().then(() => route.abort());
    if (keys.length > 2) return route.continue();
    const json = { status: 429, code: "rate_limited", params: { seconds: 1 } };
    return route.fulfill({ status: 429, json, headers: { "Game-Time": String(Date.now()), "Retry-After": "1" } });
  });
  await pull(page, "Hero Pack", 1);
  await expect(page.getByTestId("balance")).toHaveText("900 SNS");
  expect(keys).toEqual([keys[0], keys[0], keys[0]]);

  // Not one of the fixture's devices, which fail a test at any violation.
  const tampered = await browser.newPage();
  await tampered.goto(server.url);
  await expect(button(tampered, /Battle start/i)).toBeVisible();
  const blocked = await tampered.evaluateHandle(
    (elsewhere) => {
      const directives = new Set<string>();
      addEventListener("securitypolicyviolation", (violation) => directives.add(violation.effectiveDirective));
      document.body.insertAdjacentHTML("beforeend", `<img src="/none.png" onerror="document.title = 'run'">`);
      document.body.append(Object.assign(document.createElement("script"), { src: `${elsewhere}/sw.js` }));
      fetch(`${elsewhere}/api/v1/health`).catch(() => {});
      return directives;
    },
    server.url.replace("127.0.0.1", "localhost"),
  );
  await expect
    .poll(() => blocked.evaluate((directives) => [...directives].sort()))
    .toEqual(["connect-src", "script-src-attr", "script-src-elem"]);
  await tampered.close();
});
