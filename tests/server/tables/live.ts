import { guestAt, liveOf, meetByInvitation } from "../../support/live.ts";
import type { TableGroup } from "./group.ts";

export const liveTables: TableGroup = {
  ownRows: {},
  sharedByServer: [],
  appendOnly: [],
  async fill({ client }, owner) {
    await meetByInvitation(owner, await client.signUp());
    await liveOf(await client.signUp()).queue();
    await guestAt(client).join(await liveOf(await client.signUp()).inviteGuest());
  },
};
