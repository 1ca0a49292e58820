import * as z from "zod/mini";
import { accountViewSchema, commandResultSchema } from "../../contract/game.ts";
import { loadCommand } from "../../game/play/apply.ts";
import { loadAllRules } from "../../game/play/commands.ts";
import { endedStanding } from "../../game/systems/rating/seasons.ts";
import { idempotencyKey } from "../http/idempotency.ts";
import { orThrow } from "../http/problem.ts";
import { route } from "../http/route.ts";
import { runCommand } from "../players/commands.ts";
import { readSnapshot } from "../players/snapshot.ts";
import { writeAccountView, writeState } from "../players/written-state.ts";
import { withRivalName } from "../ranked/rival-names.ts";
import { closeEndedSeason } from "../ranked/season-end.ts";

const JSON_TYPE = { "Content-Type": "application/json" };

export const playerRoutes = [
  route({
    method: "get",
    path: "/player",
    summary: "The caller's game, after any grant, take-back, result or season's end that was waiting",
    access: "player",
    answer: accountViewSchema,
    async handle({ c, services: { db }, caller, now, inTransaction }) {
      let snapshot = await readSnapshot(db, caller, now);
      if (endedStanding(snapshot.state, snapshot.context)) {
        await inTransaction((tx) => closeEndedSeason(tx, snapshot.context));
        snapshot = await readSnapshot(db, caller, now);
      }
      const { state, written = writeState(state), standing } = snapshot;
      return c.body(
        writeAccountView(await withRivalName(db, caller, state), written, caller, standing),
        200,
        JSON_TYPE,
      );
    },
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
    async handle({ c, services, caller, now, searchUntil, body }) {
      const key = idempotencyKey(c);
      const loaded = orThrow(await loadCommand(body));
      return c.body(await runCommand(services.db, { caller, key, loaded, now, searchUntil }), 200, JSON_TYPE);
    },
  }),
];
