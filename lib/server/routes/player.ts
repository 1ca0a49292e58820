import type { Context } from "hono";
import * as z from "zod/mini";
import { loadCommand } from "../../game/apply.ts";
import { loadAllRules } from "../../game/systems.ts";
import { accountViewSchema, commandResultSchema } from "../contract/game.ts";
import { KEY_HEADER } from "../contract/headers.ts";
import { orThrow, Problem } from "../http/problem.ts";
import { route } from "../http/route.ts";
import { runCommand } from "../players/commands.ts";
import { accountView, loadPlayer } from "../players/store.ts";

function idempotencyKey(c: Context): string {
  const key = c.req.header(KEY_HEADER) ?? "";
  if (!/^[ -~]{1,200}$/.test(key)) throw new Problem("invalid_request", { field: KEY_HEADER });
  return key;
}

export const playerRoutes = [
  route({
    method: "get",
    path: "/player",
    summary: "The caller's game",
    access: "player",
    answer: accountViewSchema,
    handle: async ({ caller, now, inTransaction }) =>
      accountView(await inTransaction((tx) => loadPlayer(tx, caller.id, now, "read")), caller),
  }),
  route({
    method: "post",
    path: "/commands",
    summary: "Apply one command, once for each key",
    access: "player",
    keyed: true,
    body: z.looseObject({ type: z.string() }),
    describeBody: async () => z.union((await loadAllRules()).map((rule) => rule.schema)),
    answer: commandResultSchema,
    async handle({ c, services, caller, now, body }) {
      const key = idempotencyKey(c);
      const loaded = orThrow(await loadCommand(body));
      const { state, events } = await runCommand(services.db, { caller, key, loaded, now });
      return { events, player: accountView(state, caller) };
    },
  }),
];
