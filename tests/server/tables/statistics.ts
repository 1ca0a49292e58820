import type { TableGroup } from "./group.ts";

export const statisticsTables: TableGroup = {
  ownRows: { "public.revealed_seeds": "player_id" },
  sharedByServer: [],
  appendOnly: ["public.revealed_seeds", "private.day_figures"],
  async fill({ client }, owner) {
    for (const user of [owner, await client.signUp()]) await user.command({ type: "shop.rotateSeed" });
    await owner.call("/admin/dashboard");
  },
};
