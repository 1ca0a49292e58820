import type { LiveNews } from "../../contract/live.ts";
import { findPartner, hasLapsed } from "../../game/modes/live/offers.ts";
import { serverContext } from "../players/context.ts";
import { catchUp } from "./heartbeat.ts";
import { readSeat } from "./matches.ts";
import { othersIn, ownOffer } from "./offers.ts";
import type { Visit } from "./visit.ts";

/** For a player on another page. It runs the clock as a poll does, but keeps no place and pairs nobody. */
export async function readNews(visit: Visit): Promise<LiveNews> {
  const { tx, playerId, now } = visit;
  await catchUp(visit, "elsewhere");
  // The offer is read before the seat, so a pairing between the two reads hides neither.
  const offer = await ownOffer(tx, playerId);
  const seat = await readSeat(tx, playerId);
  if (seat && !seat.report) return { news: "running" };
  if (seat && !seat.shownAt && !seat.departed) return { news: "ended" };
  if (!offer) return { news: null };
  const context = await serverContext(tx, playerId, now);
  if (hasLapsed(offer, context)) return { news: null };
  const awaited = offer.kind === "invitation" && findPartner(offer, await othersIn(tx, offer, context), context);
  return { news: awaited ? "awaited" : "waiting" };
}
