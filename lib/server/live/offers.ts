import { sql } from "kysely";
import type { Face, InvitationTerms, Inviter } from "../../contract/live.ts";
import type { Config, PlayerState } from "../../game/kernel/definition.ts";
import type { Contender, MatchKind } from "../../game/modes/live/match.ts";
import { hasLapsed, type LiveOffer, PRESENCE_MS } from "../../game/modes/live/offers.ts";
import { wornTitleId } from "../../game/systems/achievements/title.ts";
import { CLASSIC_ID } from "../../game/systems/formats/ids.ts";
import { screenedNickname } from "../../game/systems/moderation/filter.ts";
import { avatarOf } from "../../game/systems/profile/avatar.ts";
import type { Clock } from "../../game/systems/wallet/daily.ts";
import { fromTimestamp, toTimestamp } from "../db/time.ts";
import { type Transaction, takeLock } from "../db/transaction.ts";
import type { ServerContext } from "../players/context.ts";

/** How many of a room's offers one poll looks at, the host's and the oldest first. */
const OFFERS_READ = 100;

/** Where a player waits, and as what. */
export interface WaitingPlace {
  kind: MatchKind;
  room: string;
  hosts: boolean;
  /** The only one who may accept an invitation, by their id in the sender's list. */
  friend?: number | null;
}

export type StoredOffer = LiveOffer & WaitingPlace & Face & { id: number };

type Row = Omit<StoredOffer, "madeAt" | "seenAt"> & { created_at: string; seen_at: string };

function offerOf({ created_at, seen_at, ...row }: Row): StoredOffer {
  return { ...row, madeAt: fromTimestamp(created_at), seenAt: fromTimestamp(seen_at) };
}

export function queueRoom(formatId = CLASSIC_ID): string {
  return formatId === CLASSIC_ID ? "queue" : `queue-${formatId}`;
}

export function rematchRoom(matchId: number): string {
  return `rematch-${matchId}`;
}

/** Offers are made, withdrawn and used under this lock, so each is used once. A poll that pairs nobody needs none. */
export function lockPairing(tx: Transaction): Promise<void> {
  return takeLock(tx, "live pairing");
}

export async function ownOffer(tx: Transaction, playerId: string): Promise<StoredOffer | undefined> {
  const row = await tx
    .selectFrom("private.live_offers")
    .select(["id", "kind", "room", "hosts", "nickname", "avatar", "title", "contender", "created_at", "seen_at"])
    .select("friend")
    .where("player_id", "=", playerId)
    .$narrowType<{ kind: MatchKind; contender: Contender }>()
    .executeTakeFirst();
  return row && offerOf(row);
}

/** The offers of a room that stand, but for the caller's. */
export async function othersIn(
  tx: Transaction,
  { kind, room }: Omit<WaitingPlace, "hosts">,
  clock: Clock,
): Promise<StoredOffer[]> {
  const seenSince = toTimestamp(kind === "invitation" ? 0 : clock.now - PRESENCE_MS);
  const rows = await tx
    .selectFrom(sql<Row>`private.live_offers_in(${room}, ${seenSince})`.as("offers"))
    .selectAll()
    .orderBy("hosts", "desc")
    .orderBy("id")
    .limit(OFFERS_READ)
    .execute();
  return rows.map(offerOf).filter((offer) => !hasLapsed(offer, clock));
}

export function termsOf({ format, dealt, admitsGuests }: Contender): InvitationTerms {
  return { format, dealt, guests: admitsGuests };
}

export function inviterOf(config: Config, { nickname, avatar, title, contender }: StoredOffer): Inviter {
  const { format, dealt } = contender;
  return { nickname: screenedNickname(config, nickname), avatar, title, format, dealt };
}

export function faceOf(state: PlayerState): Face {
  return { nickname: state.nickname, avatar: avatarOf(state), title: wornTitleId(state) };
}

/** The player as they are at this moment. */
function likeness(
  { nickname, avatar, title }: Face,
  contender: Contender,
  clock: Clock,
): Face & { contender: string; seen_at: string } {
  return {
    nickname,
    avatar,
    title,
    contender: JSON.stringify(contender),
    seen_at: toTimestamp(clock.now),
  };
}

export async function withdrawOffer(tx: Transaction, playerId: string): Promise<void> {
  await tx.deleteFrom("private.live_offers").where("player_id", "=", playerId).execute();
}

export async function replaceOffer(
  tx: Transaction,
  context: ServerContext,
  face: Face,
  contender: Contender,
  place: WaitingPlace,
): Promise<void> {
  const { playerId, now } = context;
  await withdrawOffer(tx, playerId);
  await tx
    .insertInto("private.live_offers")
    .values({ player_id: playerId, ...place, ...likeness(face, contender, context), created_at: toTimestamp(now) })
    .execute();
}

/** Shows that the player is still there, with the deck that they have now. */
export async function renewOffer(
  tx: Transaction,
  context: ServerContext,
  face: Face,
  contender: Contender,
): Promise<void> {
  await tx
    .updateTable("private.live_offers")
    .set(likeness(face, contender, context))
    .where("player_id", "=", context.playerId)
    .execute();
}

/** Has the player count as away, so that nobody is paired with them. An invitation's link stands. */
export async function markAway(tx: Transaction, { playerId, now }: ServerContext): Promise<void> {
  await tx
    .updateTable("private.live_offers")
    .set({ seen_at: toTimestamp(now - PRESENCE_MS) })
    .where("player_id", "=", playerId)
    .execute();
}
