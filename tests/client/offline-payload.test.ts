import { expect, test } from "vitest";
import { isPageOf, withPayloadJoined } from "../../lib/client/offline/next-output.ts";

test("a build id that Next cut across two scripts is found", () => {
  const page = String.raw`<script>self.__next_f.push([1,"\"b\":\"fS3qUZjUqbdtqz1jBua_"])</script><script>self.__next_f.push([1,"K\"}\n"])</script>`;
  expect(withPayloadJoined(page)).toBe(
    String.raw`<script>self.__next_f.push([1,"\"b\":\"fS3qUZjUqbdtqz1jBua_K\"}\n"])</script>`,
  );
});

test("with a deployment id, pages and payloads are known by it, though they hold no build id", async () => {
  const release = { id: "hash", deploymentId: "dpl_1", staticPages: [], renderedPages: [], files: [] };
  const page = (id: string) => new Response(`<!DOCTYPE html><html data-dpl-id="${id}" lang="en">`);
  const payload = (id: string) => new Response('0:{"f":[]}', { headers: { "x-nextjs-deployment-id": id } });
  const answers = [
    page("dpl_1"),
    payload("dpl_1"),
    page("dpl_12"),
    payload("dpl_12"),
    new Response("Sign in to Wi-Fi"),
  ];
  expect(await Promise.all(answers.map((answer) => isPageOf(release, answer)))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});
