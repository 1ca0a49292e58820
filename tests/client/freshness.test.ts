import { afterEach, expect, test, vi } from "vitest";
import { accountHost } from "../../lib/client/account/account-host.ts";
import * as api from "../../lib/client/account/api.ts";
import * as copies from "../../lib/client/account/local-copy.ts";
import * as session from "../../lib/client/account/session.ts";
import { refreshWhileUsed } from "../../lib/client/freshness.ts";
import { pauseAfter, pollLive, type TaggedView } from "../../lib/client/live/poll.ts";
import { playerQuery } from "../../lib/client/player.ts";
import { queryClient } from "../../lib/client/query-client.ts";
import { Refused } from "../../lib/client/refused.ts";
import { configWith } from "../support/game.ts";
import { guestTab, memoryStorage } from "../support/guest.ts";

const IDLE: TaggedView = { offer: null, match: null, tag: "idle" };
const QUEUED: TaggedView = {
  offer: { kind: "queue", invitation: null, madeAt: 0, others: 0, lapsed: false },
  match: null,
  tag: "queued",
};

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("a page that is touched asks for the config and the account, but not at every touch", () => {
  vi.useFakeTimers();
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.spyOn(session, "playsAccount").mockReturnValue(true);
  const asked = vi.spyOn(queryClient, "prefetchQuery").mockResolvedValue();
  refreshWhileUsed();
  for (const type of ["pointermove", "keydown"]) page.dispatchEvent(new Event(type));
  vi.advanceTimersByTime(5_000);
  page.dispatchEvent(new Event("focus"));
  expect(asked.mock.calls.map(([{ queryKey }]) => queryKey[0])).toEqual(["config", "player", "config", "player"]);
});

test("a poll that a tap started and then overtook brings nothing of the account back", async () => {
  vi.stubGlobal("window", { localStorage: memoryStorage(), sessionStorage: memoryStorage() });
  const account = { ...(await guestTab(memoryStorage(), configWith).load()), account: { id: "kim", email: "" } };
  copies.keepCopy(account);
  const playsAccount = vi.spyOn(session, "playsAccount");
  const hasCookie = vi.spyOn(session, "hasSessionCookie").mockReturnValue(true);
  const forgotten = vi.spyOn(copies, "forgetAccounts");
  const load = vi.spyOn(accountHost, "load");

  playsAccount.mockReturnValueOnce(true).mockReturnValue(false);
  load.mockRejectedValueOnce(new Refused("offline"));
  await queryClient.fetchQuery(playerQuery).catch(() => {});
  expect(queryClient.getQueryData(playerQuery.queryKey)).toBeUndefined();

  playsAccount.mockReturnValueOnce(true);
  hasCookie.mockReturnValue(false);
  load.mockResolvedValueOnce(account);
  await queryClient.fetchQuery(playerQuery);
  expect(forgotten).toHaveBeenCalledOnce();
});

test("the live page rests while it waits for nothing, and polls each second where nothing is held", () => {
  const delayed = { ...IDLE, queueDelay: { until: 0, aborts: 3 } };
  const views = [IDLE, QUEUED, { ...QUEUED, tag: null }, delayed, undefined];
  expect(views.map(pauseAfter)).toEqual([60_000, 1, 1_000, 1_000, 1_000]);
});

test("a held poll ends with its page, and takes a second even if nobody holds it", async () => {
  vi.useFakeTimers();
  const call = vi.spyOn(api, "callAs").mockResolvedValue(QUEUED);
  const [page, answered] = [new AbortController(), vi.fn()];
  void pollLive({ kind: "account", key: "kim" }, QUEUED, page.signal).then(answered);
  await vi.advanceTimersByTimeAsync(999);
  expect(answered).not.toHaveBeenCalled();
  page.abort();
  expect(call.mock.calls[0][2]).toMatchObject({
    headers: { "If-None-Match": "queued", Prefer: "wait=10" },
    signal: { aborted: true },
  });
  await vi.advanceTimersByTimeAsync(1);
  expect(answered).toHaveBeenCalledWith(QUEUED);
});
