import type { fairnessRoutes } from "../../contract/routes/fairness.ts";
import { readOddsHistory, readPastVersion } from "../fairness/past-versions.ts";
import { readChances, readDraws, readSeeds } from "../fairness/player-records.ts";
import type { Handlers } from "../http/route.ts";

export const fairnessHandlers: Handlers<typeof fairnessRoutes> = {
  "GET /odds-history": ({ query, now, inTransaction }) => inTransaction((tx) => readOddsHistory(tx, query, now)),
  "GET /config/{version}": ({ params, now, inTransaction }) =>
    inTransaction((tx) => readPastVersion(tx, params.version, now)),
  "GET /player/draws": ({ caller, query, inTransaction }) => inTransaction((tx) => readDraws(tx, caller.id, query)),
  "GET /player/chances": ({ caller, query, inTransaction }) => inTransaction((tx) => readChances(tx, caller.id, query)),
  "GET /player/seeds": ({ caller, query, inTransaction }) => inTransaction((tx) => readSeeds(tx, caller.id, query)),
};
