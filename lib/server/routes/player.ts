import * as z from "zod/mini";
import { loadCommand } from "../../game/apply.ts";
import { loadAllRules } from "../../game/systems.ts";
import { accountViewSchema, commandResultSchema } from "../contract/game.ts";
import { idempotencyKey } from "../http/idempotency.ts";
import { orThrow } from "../http/problem.ts";
import { route } from "../http/route.ts";
import { applyAdjustments } from "../players/adjustments.ts";
import { runCommand } from "../players/commands.ts";
import { readStanding } from "../players/standing.ts";
import { accountView, loadPlayer } from "../players/store.ts";
import { closeEndedSeason } from "../ranked/season-end.ts";

export const playerRoutes = [
  route({
    method: "get",
    path: "/player",
    summary: "The caller's game, after any grant, take-back, result or season's end that was waiting",
    access: "player",
    answer: accountViewSchema,
    handle: ({ caller, now, inTransaction }) =>
      inTransaction(async (tx) => {
        const standing = await readStanding(tx, now);
        const stored = await loadPlayer(tx, caller.id, now, standing.pending ? "lock" : "read");
        const state = standing.pending ? await applyAdjustments(tx, caller.id, stored, now) : stored;
        const closed = await closeEndedSeason(tx, caller.id, state, now);
        return closed ? accountView(closed, caller, await readStanding(tx, now)) : accountView(state, caller, standing);
      }),
  }),
  route({
    method: "post",
    path: "/commands",
    summary: "Apply one command, once for each key",
    access: "player",
    rate: "commands",
    keyed: true,
    // A guest's game with every edition of 1,000 cards fits.
    maxKilobytes: 200,
    body: z.looseObject({ type: z.string() }),
    describeBody: async () => z.union((await loadAllRules()).map((rule) => rule.schema)),
    answer: commandResultSchema,
    async handle({ c, services, caller, now, body }) {
      const key = idempotencyKey(c);
      const loaded = orThrow(await loadCommand(body));
      return runCommand(services.db, { caller, key, loaded, now });
    },
  }),
];
