import type { TestHost } from "../support/in-process.ts";

/** Puts rows in every table through the API, and returns the owner, who is also a player with a history. */
export async function fillEveryTable({ client }: TestHost) {
  const owner = await client.owner();
  for (const user of [owner, await client.signUp()]) {
    await user.command({ type: "shop.pull", packId: "hero", count: 1 });
    await user.command({ type: "battle.start" });
    await user.command({ type: "battle.forfeit", battleId: 1 });
  }
  await owner.call("/admin/draft", { method: "PUT", body: { revision: 0, changes: [] } });
  await client.auth("/token?grant_type=password", { body: { email: owner.email, password: "not the password" } });
  return owner;
}
