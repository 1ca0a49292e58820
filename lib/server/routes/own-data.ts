import * as z from "zod/mini";
import { view, viewSchema } from "../../game/player.ts";
import { exportPublished } from "../boards/own-data.ts";
import { callFunction } from "../db/functions.ts";
import { type Caller, type Transaction, takeLock } from "../db/transaction.ts";
import { Problem } from "../http/problem.ts";
import { route } from "../http/route.ts";
import { abandonLive, exportLive } from "../live/own-data.ts";
import { readTeam } from "../liveops/team.ts";
import { readCheckpoint } from "../operations/checkpoints.ts";
import { loadPlayer } from "../players/store.ts";

type Records = Record<string, unknown[]>;

async function deleteAccount(tx: Transaction, caller: Caller, now: number): Promise<void> {
  await takeLock(tx, "staff");
  const owners = (await readTeam(tx)).filter(({ role }) => role === "owner");
  if (owners.length === 1 && owners[0]?.id === caller.id) throw new Problem("last_owner");
  await abandonLive(tx, caller.id, now);
  await callFunction(tx, "delete_own_account");
}

export const ownDataRoutes = [
  route({
    method: "get",
    path: "/player/export",
    summary: "Everything that is stored about the caller",
    access: "player",
    rate: "rare",
    answer: z.object({ exportedAt: z.int(), game: viewSchema, records: z.record(z.string(), z.array(z.unknown())) }),
    handle: ({ caller, now, inTransaction }) =>
      inTransaction(async (tx) => ({
        exportedAt: now,
        game: view(await loadPlayer(tx, caller.id, now, "lock")),
        records: {
          ...(await callFunction<Records>(tx, "export_own_data")),
          ...(await exportPublished(tx, caller.id)),
          ...(await exportLive(tx, caller.id)),
          operation_checkpoints: [await readCheckpoint(tx, caller.id)].flatMap((row) => row ?? []),
        },
      })),
  }),
  route({
    method: "post",
    path: "/player/deletion",
    summary: "Delete the caller's account for good. The address confirms which one is meant",
    access: "player",
    body: z.object({ email: z.string().check(z.trim(), z.toLowerCase()) }),
    answer: z.object({ deleted: z.literal(true) }),
    async handle({ caller, now, body, inTransaction }) {
      if (body.email !== caller.email.toLowerCase()) throw new Problem("wrong_email");
      await inTransaction((tx) => deleteAccount(tx, caller, now));
      return { deleted: true as const };
    },
  }),
];
