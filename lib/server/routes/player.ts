import type { playerRoutes } from "../../contract/routes/player.ts";
import { loadCommand } from "../../game/play/apply.ts";
import { hasSeasonEnded } from "../../game/systems/rating/seasons.ts";
import { idempotencyKey } from "../http/idempotency.ts";
import { orThrow } from "../http/problem.ts";
import type { Handlers } from "../http/route.ts";
import { runCommand } from "../players/commands.ts";
import { readSnapshot } from "../players/snapshot.ts";
import { writeAccountView, writeState } from "../players/written-state.ts";
import { withRivalName } from "../ranked/rival-names.ts";
import { closeEndedSeason } from "../ranked/season-end.ts";

const JSON_TYPE = { "Content-Type": "application/json" };

export const playerHandlers: Handlers<typeof playerRoutes> = {
  "GET /player": async ({ c, services: { db }, caller, now, inTransaction }) => {
    let snapshot = await readSnapshot(db, caller, now);
    if (hasSeasonEnded(snapshot.state, snapshot.context)) {
      await inTransaction((tx) => closeEndedSeason(tx, snapshot.context));
      snapshot = await readSnapshot(db, caller, now);
    }
    const { state, written = writeState(state), standing } = snapshot;
    return c.body(writeAccountView(await withRivalName(db, caller, state), written, caller, standing), 200, JSON_TYPE);
  },
  "POST /commands": async ({ c, services, caller, now, searchUntil, body }) => {
    const key = idempotencyKey(c);
    const loaded = orThrow(await loadCommand(body));
    return c.body(await runCommand(services.db, { caller, key, loaded, now, searchUntil }), 200, JSON_TYPE);
  },
};
