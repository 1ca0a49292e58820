// What this device keeps of its seat in a live invitation. All its tabs share the one seat.
import * as z from "zod/mini";
import { invitationSchema, type MatchView, SEAT_SECRET_BYTES, seatSecretSchema } from "../../contract/live.ts";
import { DESERTION_MS } from "../../game/modes/live/clock.ts";
import { callAs } from "../account/api.ts";
import { browserDevice } from "../guest/device.ts";
import { recordGuestBattles } from "../history/guest-history.ts";
import { randomHex } from "../random.ts";
import { refreshPlayer } from "../shown-player.ts";
import { signal, useSignal } from "../signal.ts";
import { readOptionalJson, writeOptional } from "../storage.ts";
import { callLive, type LiveCaller } from "./caller.ts";
import { SEAT_KEY } from "./seated.ts";

const seatSchema = z.object({
  code: invitationSchema,
  secret: seatSecretSchema,
  /** As a `Player`'s. Missing until the server has given the seat, and once it has been left. */
  seatedUntil: z.optional(z.number()),
  /** The last battle whose result was shown, and when. */
  filed: z.optional(z.object({ id: z.int(), at: z.number() })),
});
export type GuestSeat = z.infer<typeof seatSchema>;

function readStored(): GuestSeat | undefined {
  return seatSchema.safeParse(readOptionalJson("localStorage", SEAT_KEY)).data;
}

/** If storage is full, the seat lasts as long as the page. */
const held = signal(readStored());
globalThis.addEventListener?.("storage", ({ key }) => (key ?? SEAT_KEY) === SEAT_KEY && held.set(readStored()));

function keep(seat: GuestSeat): GuestSeat {
  writeOptional("localStorage", SEAT_KEY, JSON.stringify(seat));
  held.set(seat);
  return seat;
}

/** Changes nothing if another seat has taken this one's place. */
function change({ secret }: GuestSeat, changes: Partial<GuestSeat>): void {
  const seat = [readStored(), held.get()].find((each) => each?.secret === secret);
  if (!seat || held.get()?.secret !== secret) return;
  keep({ ...seat, ...changes });
  void refreshPlayer();
}

export function callerOf({ secret }: GuestSeat): LiveCaller {
  return { kind: "seat", key: secret };
}

export function useOpenSeat(): GuestSeat | undefined {
  const seat = useSignal(held);
  return seat?.seatedUntil === undefined ? undefined : seat;
}

/** One that this device has asked for, whether or not an answer came. */
export function askedSeat(code: string): GuestSeat | undefined {
  return [readStored(), held.get()].find((seat) => seat?.code === code);
}

/** It is kept before it is asked for, so a reload or another tab asks for the same one. */
export function prepareSeat(code: string): GuestSeat {
  const earlier = held.get();
  if (earlier?.seatedUntil !== undefined && earlier.code !== code) leaveSeat(earlier);
  return keep(askedSeat(code) ?? { code, secret: randomHex(SEAT_SECRET_BYTES) });
}

export function openSeat(seat: GuestSeat): void {
  change(seat, { seatedUntil: 0 });
}

export function closeSeat(seat: GuestSeat): void {
  change(seat, { seatedUntil: undefined });
}

/** Also tells the rival. It never gives up a battle. */
export function leaveSeat(seat: GuestSeat): void {
  callLive(callerOf(seat), "POST /live/leave", { body: {}, keepalive: true }).catch(() => {});
  closeSeat(seat);
}

/** The mark runs out by itself, as a deserted battle does, so a device that stays offline gets its hints back. */
export function noteRunning(seat: GuestSeat, isRunning: boolean): void {
  const left = (seat.seatedUntil ?? 0) - Date.now();
  if (isRunning ? left < DESERTION_MS / 2 : seat.seatedUntil)
    change(seat, { seatedUntil: isRunning ? Date.now() + DESERTION_MS : 0 });
}

/** Whether the server has it in the account's history. */
function claim(accountId: string, { secret }: GuestSeat, id: number): Promise<boolean> {
  return callAs(accountId, "POST /live/matches/{id}/claim", { params: { id }, body: { secret }, keepalive: true }).then(
    () => true,
    () => false,
  );
}

/** Puts a battle that has ended in a history, once however many tabs show it: the account's, or else the guest's. */
export async function fileBattle(seat: GuestSeat, match: MatchView, accountId?: string): Promise<void> {
  const { id, result, replay, dealt, rival: face } = match;
  if (!result) return;
  const isNew = await browserDevice.exclusively(() => {
    if (askedSeat(seat.code)?.filed?.id === id) return false;
    change(seat, { filed: { id, at: Date.now() } });
    return true;
  });
  const { outcome } = result;
  if (!isNew || outcome === "aborted" || (accountId && (await claim(accountId, seat, id)))) return;
  const rival = { kind: "person", nickname: face?.nickname ?? undefined, dealt } as const;
  const battle = { battleId: null, mode: "live", rival, outcome, paid: 0, capped: false, replay } as const;
  await browserDevice.exclusively(() =>
    recordGuestBattles(browserDevice.storage(), [{ type: "battle.ended", ...battle }], Date.now()),
  );
}
