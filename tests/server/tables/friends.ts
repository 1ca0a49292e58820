import { befriend } from "../../support/friends.ts";
import { getUnderWay, liveOf, meetByInvitation } from "../../support/live.ts";
import type { TableGroup } from "./group.ts";

export const friendTables: TableGroup = {
  ownRows: {},
  sharedByServer: [],
  appendOnly: ["private.rivalries"],
  async fill({ client }) {
    const [one, other] = [await client.signUp(), await client.signUp()];
    await befriend(one, other);
    await liveOf(one).forfeit((await getUnderWay(meetByInvitation, one, other)).id);
  },
};
