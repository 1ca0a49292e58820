import { dayOf } from "../../../lib/game/systems/wallet/daily.ts";
import { configWith } from "../../support/game.ts";
import type { TableGroup } from "./group.ts";

export const draftTables: TableGroup = {
  ownRows: {},
  sharedByServer: [],
  appendOnly: ["private.draft_days"],
  async fill(host, owner) {
    const day = dayOf({ config: configWith(), now: host.clock.now });
    await owner.command({ type: "dailyDraft.start", day, scored: true });
    await owner.command({ type: "dailyDraft.end", tryId: 1 });
  },
};
