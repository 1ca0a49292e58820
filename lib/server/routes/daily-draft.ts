import type { dailyDraftRoutes } from "../../contract/routes/daily-draft.ts";
import { dayOf } from "../../game/systems/wallet/daily.ts";
import { storedDeal } from "../daily-draft/deal-of-day.ts";
import type { Handlers } from "../http/route.ts";
import { publishedVersion } from "../liveops/versions.ts";

export const dailyDraftHandlers: Handlers<typeof dailyDraftRoutes> = {
  "GET /draft/format": ({ now, inTransaction }) =>
    inTransaction(async (tx) => {
      const { config } = await publishedVersion(tx, now);
      return { format: (await storedDeal(tx, dayOf({ config, now })))?.terms.format ?? null };
    }),
};
