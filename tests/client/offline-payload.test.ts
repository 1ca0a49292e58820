import { expect, test } from "vitest";
import { withPayloadJoined } from "../../lib/client/offline/worker/payload.ts";

test("a build id that Next cut across two scripts is found", () => {
  const page = String.raw`<script>self.__next_f.push([1,"\"b\":\"fS3qUZjUqbdtqz1jBua_"])</script><script>self.__next_f.push([1,"K\"}\n"])</script>`;
  expect(withPayloadJoined(page)).toBe(
    String.raw`<script>self.__next_f.push([1,"\"b\":\"fS3qUZjUqbdtqz1jBua_K\"}\n"])</script>`,
  );
});
