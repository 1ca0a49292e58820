import type { RouteAnswer, RouteName } from "../../contract/api.ts";
import type { Addresses } from "../../contract/game.ts";
import { ACCOUNT_HEADER } from "../../contract/headers.ts";
import { API_PATH, fetchRoute, type RouteArguments, type RouteRequest } from "../http.ts";
import { queryClient } from "../query-client.ts";
import { isRefused, Refused } from "../refused.ts";
import { PLAYER_KEY } from "../shown-player.ts";
import { hasSessionCookie } from "./session.ts";
import { withToken } from "./tokens.ts";

/** Pages are static, so they learn the server's settings by asking. */
export function serverAddresses(): Promise<Addresses> {
  return queryClient.ensureQueryData({
    queryKey: ["addresses"],
    queryFn: () => fetchRoute(API_PATH, "GET /addresses"),
    gcTime: Infinity,
  });
}

function withHeaders<Name extends RouteName>(
  headers: Record<string, string>,
  request: RouteRequest<Name> | undefined,
): RouteRequest<Name> {
  return Object.assign({}, request, { headers: { ...headers, ...request?.headers } });
}

/** A request as the signed-in user: to this site by cookie, or to the edge function by token. */
export async function callApi<Name extends RouteName>(
  route: Name,
  ...[request]: RouteArguments<Name>
): Promise<RouteAnswer<Name>> {
  const settings = await serverAddresses();
  const { gameApiUrl } = settings;
  return withToken(settings, (token) => {
    const signed = withHeaders<Name>(gameApiUrl && token ? { Authorization: `Bearer ${token}` } : {}, request);
    const sendTo = (api: string): Promise<RouteAnswer<Name>> => fetchRoute(api, route, signed);
    if (!gameApiUrl) return sendTo(API_PATH);
    // The edge function has little time to think, and this site has more.
    return sendTo(gameApiUrl).catch((error) =>
      isRefused(error, "solver_busy") ? sendTo(API_PATH) : Promise.reject(error),
    );
  });
}

/** A request for the account on screen. The cookie is shared by all tabs, so by now it may be another's, or gone. */
export async function callAs<Name extends RouteName>(
  accountId: string,
  route: Name,
  ...[request]: RouteArguments<Name>
): Promise<RouteAnswer<Name>> {
  try {
    if (!hasSessionCookie()) throw new Refused("sign_in_required");
    return await callApi(route, withHeaders<Name>({ [ACCOUNT_HEADER]: accountId }, request));
  } catch (error) {
    if (isRefused(error, "sign_in_required", "game_changed"))
      void queryClient.invalidateQueries({ queryKey: PLAYER_KEY, exact: true });
    throw error;
  }
}
