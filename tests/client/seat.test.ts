import { afterEach, beforeEach, expect, test, vi } from "vitest";
import * as api from "../../lib/client/account/api.ts";
import { playedGuestGame } from "../../lib/client/account/carry-over.ts";
import { browserDevice } from "../../lib/client/guest/device.ts";
import { readGuestHistory } from "../../lib/client/history/guest-history.ts";
import { askedSeat, fileBattle, noteRunning, prepareSeat } from "../../lib/client/live/seat.ts";
import { randomHex } from "../../lib/client/random.ts";
import type { MatchView } from "../../lib/contract/live.ts";
import { printedHand } from "../../lib/game/systems/formats/deal.ts";
import { CLASSIC_FORMAT } from "../../lib/game/systems/formats/offer.ts";
import { configWith } from "../support/game.ts";
import { guestTab, memoryStorage } from "../support/guest.ts";

const config = configWith();
const hand = printedHand(config, CLASSIC_FORMAT, [1, 2, 3, 4, 5]);
const replay = { rules: 1, hands: [hand, hand], first: 0, moves: [] };
const match = { id: 7, replay, rival: { nickname: "Ann" }, result: { outcome: "win" } } as unknown as MatchView;

let storage: ReturnType<typeof memoryStorage>;
beforeEach(() => {
  storage = memoryStorage();
  vi.stubGlobal("window", { localStorage: storage });
  vi.spyOn(browserDevice, "exclusively").mockImplementation(async (work) => work());
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("a guest who has only played a friend has that battle to carry over, once", async () => {
  await guestTab(storage, () => config).load();
  expect(await playedGuestGame()).toBeNull();
  const seat = prepareSeat(randomHex(12));
  await Promise.all([fileBattle(seat, match), fileBattle(seat, match)]);
  expect((await playedGuestGame())?.history).toMatchObject([{ mode: "live", outcome: "win" }]);
});

test("a result seen after signing in goes to the account, or stays on the device if that fails", async () => {
  const seat = prepareSeat(randomHex(12));
  const callAs = vi.spyOn(api, "callAs");
  callAs.mockResolvedValueOnce({ filed: true }).mockRejectedValueOnce(new TypeError("Failed to fetch"));
  await fileBattle(seat, match, "account");
  expect(callAs.mock.calls).toMatchObject([
    ["account", "POST /live/matches/{id}/claim", { params: { id: 7 }, body: { secret: seat.secret } }],
  ]);
  expect(readGuestHistory(storage)).toEqual([]);
  await fileBattle(seat, { ...match, id: 8 }, "account");
  expect(readGuestHistory(storage)).toHaveLength(1);
});

test("a battle's end clears a mark that has run out, which would put off new terms", () => {
  const seat = prepareSeat(randomHex(12));
  noteRunning({ ...seat, seatedUntil: Date.now() - 1 }, false);
  expect(askedSeat(seat.code)?.seatedUntil).toBe(0);
});
