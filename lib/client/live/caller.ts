import type { RouteAnswer, RouteName } from "../../contract/api.ts";
import { SEAT_SCHEME } from "../../contract/live.ts";
import { callAs, serverAddresses } from "../account/api.ts";
import { API_PATH, fetchRoute, type RouteArguments } from "../http.ts";

/** Who plays live: an account, or a guest by the secret of their seat. */
export interface LiveCaller {
  kind: "account" | "seat";
  key: string;
}

/** To this site or the edge function, whichever serves accounts, and without a sign-in. */
export async function callOpenly<Name extends RouteName>(
  route: Name,
  ...request: RouteArguments<Name>
): Promise<RouteAnswer<Name>> {
  return fetchRoute((await serverAddresses()).gameApiUrl ?? API_PATH, route, ...request);
}

export function callLive<Name extends RouteName>(
  { kind, key }: LiveCaller,
  route: Name,
  ...request: RouteArguments<Name>
): Promise<RouteAnswer<Name>> {
  if (kind === "account") return callAs(key, route, ...request);
  const headers = { ...request[0]?.headers, Authorization: `${SEAT_SCHEME} ${key}` };
  return callOpenly(route, Object.assign({}, request[0], { headers }));
}
