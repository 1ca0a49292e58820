import type { FriendsView } from "../../lib/contract/friends.ts";
import type { Restrictions } from "../../lib/contract/game.ts";
import type { User } from "../../scripts/harness/client.ts";
import { must } from "./game.ts";

/** The friends' API, as one player. */
export function friendsOf(user: User) {
  const post = (path: string, body: object = {}) => user.call(`/friends${path}`, { body });
  const view = async () => (await user.call("/friends")).body as FriendsView;
  const search = (code: string) => post("/search", { code });
  const ask = (place: string, key: string | number) => post("/requests", { seen: { place, key } });
  const first = async () => must((await view()).friends[0]);
  /** Where this player can name another, by that one's code. */
  const sight = async (other: User) => ({
    place: "code",
    key: (await search((await other.call("/friends")).body.code)).body.handle as string,
  });
  return {
    post,
    view,
    search,
    ask,
    first,
    sight,
    news: async () => (await user.call("/player")).body.standing.friends as Restrictions["friends"],
    add: async (other: User) => ask("code", (await sight(other)).key),
    dismiss: (id: number) => post(`/requests/${id}/dismiss`),
    remove: (id: number) => post(`/${id}/remove`),
    invite: (friend: number, terms: object = {}) => user.call("/live/invitations", { body: { friend, ...terms } }),
    decline: (code: string) => post(`/invitations/${code}/decline`),
    block: (seen: object) => user.call("/player/blocks", { body: { seen } }),
  };
}

export async function befriend(one: User, other: User) {
  await friendsOf(one).add(other);
  const { body, text } = await friendsOf(other).add(one);
  if (body.relation !== "friends") throw new Error(`Not friends: ${text}`);
}
