import { randomBytes } from "@noble/hashes/utils.js";
import { sql } from "kysely";
import { CODE_ALPHABET, FRIEND_CODE_LENGTH } from "../../contract/friend-code.ts";
import type { CodeOwner } from "../../contract/friends.ts";
import type { Face } from "../../contract/live.ts";
import { toTimestamp } from "../db/time.ts";
import { takeLock } from "../db/transaction.ts";
import { countGuess, type Guesser, requireGuessLeft } from "../http/guesses.ts";
import { Problem } from "../http/problem.ts";
import type { Visit } from "../live/visit.ts";
import { publishedVersion } from "../liveops/versions.ts";
import { loadPlayer } from "../players/store.ts";
import { screenedFace } from "./face.ts";
import { relationWith } from "./relation.ts";

function randomCode(): string {
  return Array.from(randomBytes(FRIEND_CODE_LENGTH), (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join("");
}

/** Makes it on first use. From then on the player's presence is noted. */
export async function ownCode(visit: Visit): Promise<string> {
  const { tx, playerId, now } = visit;
  const kept = await tx.selectFrom("private.friend_codes").select("code").executeTakeFirst();
  if (kept) return kept.code;
  await loadPlayer(tx, playerId, now, "read");
  await tx
    .insertInto("private.friend_codes")
    .values({ player_id: playerId, code: randomCode(), seen_at: toTimestamp(now) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return ownCode(visit);
}

export async function replaceCode({ tx, playerId }: Visit): Promise<void> {
  await tx
    .updateTable("private.friend_codes")
    .set({ code: randomCode(), handle: sql`default` })
    .where("player_id", "=", playerId)
    .execute();
}

/** Nothing for a wrong code, since a refusal would roll its count back. */
export async function findByCode(visit: Visit, code: string, guesser: Guesser): Promise<CodeOwner | undefined> {
  const { tx, playerId, now } = visit;
  await takeLock(tx, `friend guesses ${playerId}`);
  await requireGuessLeft(tx, guesser, now);
  const owner = await tx
    .selectFrom(sql<{ player_id: string; handle: string; face: Face }>`private.owner_of_code(${code})`.as("owner"))
    .selectAll()
    .executeTakeFirst();
  if (!owner) return void (await countGuess(tx, guesser, now));
  if (owner.player_id === playerId) throw new Problem("friend_own_code");
  const { config } = await publishedVersion(tx, now);
  const relation = await relationWith(visit, owner.player_id);
  return { handle: owner.handle, ...screenedFace(config, owner.face), relation };
}
