import { sql } from "kysely";
import type { OfferView } from "../../contract/live.ts";
import { isRefusal } from "../../game/kernel/refusal.ts";
import { beginMatch } from "../../game/modes/live/match.ts";
import { currentContender, findPartner, hasLapsed, isOfferOpen, isPresent } from "../../game/modes/live/offers.ts";
import type { Transaction } from "../db/transaction.ts";
import { invitedFriend } from "../friends/invited.ts";
import type { ServerContext } from "../players/context.ts";
import { type FullRestrictions, isUnrestricted } from "../players/restrictions.ts";
import { loadPlayer } from "../players/store.ts";
import { desertedAt } from "./matches.ts";
import {
  faceOf,
  lockPairing,
  markAway,
  othersIn,
  ownOffer,
  renewOffer,
  type StoredOffer,
  termsOf,
  withdrawOffer,
} from "./offers.ts";

/** Looks again under the lock, since either player may have been paired or have left meanwhile. */
async function pair(tx: Transaction, context: ServerContext, own: StoredOffer): Promise<void> {
  await lockPairing(tx);
  if ((await ownOffer(tx, context.playerId))?.id !== own.id) return;
  const partner = findPartner(own, await othersIn(tx, own, context), context);
  if (!partner) return renewOffer(tx, context, own, own.contender);
  const first = own.kind === "rematch" ? (own.hosts ? 0 : 1) : undefined;
  const match = beginMatch(own.kind, [own.contender, partner.contender], context, first);
  const deadline = desertedAt(match);
  await sql`select private.begin_live_match(${partner.id}, ${JSON.stringify(match)}, ${deadline})`.execute(tx);
}

/** Keeps the player's offer alive, and begins a match if someone in its room fits. Gives the offer as it found it. */
export async function attendOffer(
  tx: Transaction,
  context: ServerContext,
  restrictions: FullRestrictions,
): Promise<OfferView | null> {
  const { playerId, config, now } = context;
  const stored = await ownOffer(tx, playerId);
  if (!stored) return null;
  const { kind, hosts, room, madeAt } = stored;
  if (!isUnrestricted(restrictions) || !isOfferOpen(config, kind)) {
    await lockPairing(tx);
    await withdrawOffer(tx, playerId);
    return null;
  }

  const others = await othersIn(tx, stored, context);
  const hostless = kind === "invitation" && ![stored, ...others].some((offer) => offer.hosts);
  const lapsed = hostless || hasLapsed(stored, context);
  const invitation = kind === "invitation" && hosts ? room : null;
  const waiting = others.filter((other) => isPresent(other, now)).length;
  const friend = stored.friend ? await invitedFriend(tx, config, stored.friend) : undefined;
  const view = { kind, ...termsOf(stored.contender), invitation, friend, madeAt, others: waiting, lapsed };
  const state = stored.contender.guest ? undefined : await loadPlayer(tx, playerId, now, "read");
  const contender = currentContender(state, context, stored);
  if (isRefusal(contender)) {
    if (isPresent(stored, now)) await markAway(tx, context);
    return { ...view, lapsed: true, refusal: { code: contender.code, params: contender.params } };
  }
  if (lapsed) return view;
  const own = { ...stored, ...(state && faceOf(state)), contender };
  await (findPartner(own, others, context) ? pair(tx, context, own) : renewOffer(tx, context, own, contender));
  return view;
}
