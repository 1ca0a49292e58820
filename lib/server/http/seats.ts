import type { Context } from "hono";
import { SEAT_SCHEME, seatSecretSchema } from "../../contract/live.ts";
import { hashText } from "../../game/kernel/hash.ts";
import { toTimestamp } from "../db/time.ts";
import { type Caller, callAsCaller } from "../db/transaction.ts";
import type { Services } from "../services.ts";
import { Problem } from "./problem.ts";

/** The id is the secret's hash as a UUID of version 8. An account's is of version 4, so no secret leads to one. */
export function guestOf(secret: string): Caller {
  const id = hashText(secret).replace(/^(.{8})(.{4}).(.{3})(.{4})(.{12}).*$/, "$1-$2-8$3-$4-$5");
  return { id, email: "", isGuest: true };
}

/** Nothing if the request names no seat. */
export async function identifySeat(c: Context, { db, now }: Services): Promise<Caller | undefined> {
  const [scheme, secret] = c.req.header("Authorization")?.split(" ") ?? [];
  if (scheme?.toLowerCase() !== SEAT_SCHEME.toLowerCase()) return undefined;
  const { data } = seatSecretSchema.safeParse(secret);
  const guest = data && guestOf(data);
  if (guest && (await callAsCaller(db, guest, "holds_guest_seat", [toTimestamp(now())]))) return guest;
  throw new Problem("live_seat_gone");
}
