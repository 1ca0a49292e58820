import { draftTables } from "./daily-draft.ts";
import { friendTables } from "./friends.ts";
import { legalTables } from "./legal.ts";
import { liveTables } from "./live.ts";
import { liveOpsTables } from "./live-ops.ts";
import { moderationTables } from "./moderation.ts";
import { operationTables } from "./operations.ts";
import { playerTables } from "./players.ts";
import { statisticsTables } from "./statistics.ts";
import { supportTables } from "./support.ts";
import { teamTables } from "./team.ts";

export const TABLE_GROUPS = [
  playerTables,
  liveOpsTables,
  supportTables,
  teamTables,
  statisticsTables,
  liveTables,
  operationTables,
  draftTables,
  moderationTables,
  friendTables,
  legalTables,
];
