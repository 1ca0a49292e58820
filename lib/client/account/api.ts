import type { Addresses } from "../../contract/game.ts";
import { ACCOUNT_HEADER } from "../../contract/headers.ts";
import { API_PATH, fetchJson, type RequestOptions } from "../http.ts";
import { playerQuery } from "../player.ts";
import { queryClient } from "../query-client.ts";
import { isRefused, Refused } from "../refused.ts";
import { hasSessionCookie } from "./session.ts";
import { withToken } from "./tokens.ts";

/** Pages are static, so they learn the server's settings by asking. */
export function serverAddresses(): Promise<Addresses> {
  return queryClient.ensureQueryData({
    queryKey: ["addresses"],
    queryFn: () => fetchJson<Addresses>(`${API_PATH}/addresses`),
    gcTime: Infinity,
  });
}

/** A request as the signed-in user: to this site by cookie, or to the edge function by token. */
export async function callApi<Answer>(path: string, options: RequestOptions = {}): Promise<Answer> {
  const settings = await serverAddresses();
  const { gameApiUrl } = settings;
  return withToken(settings, (token) => {
    const headers = { ...(gameApiUrl && token && { Authorization: `Bearer ${token}` }), ...options.headers };
    const sendTo = (api: string): Promise<Answer> => fetchJson(`${api}${path}`, { ...options, headers });
    if (!gameApiUrl) return sendTo(API_PATH);
    // The edge function has little time to think, and this site has more.
    return sendTo(gameApiUrl).catch((error) =>
      isRefused(error, "solver_busy") ? sendTo(API_PATH) : Promise.reject(error),
    );
  });
}

/** A request for the account on screen. The cookie is shared by all tabs, so by now it may be another's, or gone. */
export async function callAs<Answer>(accountId: string, path: string, options: RequestOptions = {}): Promise<Answer> {
  try {
    if (!hasSessionCookie()) throw new Refused("sign_in_required");
    return await callApi(path, { ...options, headers: { ...options.headers, [ACCOUNT_HEADER]: accountId } });
  } catch (error) {
    if (isRefused(error, "sign_in_required", "game_changed"))
      void queryClient.invalidateQueries({ ...playerQuery, exact: true });
    throw error;
  }
}
