import type { User } from "../../scripts/harness/client.ts";

/** A rated loss. Gives the battle as it was dealt. */
export async function forfeitRanked(user: User, format?: string) {
  const { battle } = (await user.command({ type: "battle.start", format })).body.player;
  await user.command({ type: "battle.forfeit", battleId: battle.id });
  return battle;
}
