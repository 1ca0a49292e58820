import { queryOptions, replaceEqualDeep, useMutation, useQuery } from "@tanstack/react-query";
import { useRef } from "react";
import type { Command } from "../game/systems.ts";
import { forgetAccounts, readCopy } from "./account/local-copy.ts";
import { hasSessionCookie, playsAccount, visitGuest } from "./account/session.ts";
import { configQuery } from "./config.ts";
import { browserDevice } from "./guest/device.ts";
import { createGuestHost } from "./guest/guest-host.ts";
import type { GameHost, Outcome, Player } from "./host.ts";
import { queryClient } from "./query-client.ts";
import { isRefused } from "./refused.ts";

const PLAYER_KEY = ["player"];
const ACCOUNT_POLL_MS = 5_000;

const guestHost = createGuestHost(browserDevice);

/** A guest never downloads it. */
async function accountHost(): Promise<GameHost> {
  return (await import("./account/account-host.ts")).accountHost;
}

async function loadPlayer(): Promise<Player> {
  if (!playsAccount()) {
    // The sign-in ended some other way than by signing out here.
    if (!hasSessionCookie()) forgetAccounts();
    return guestHost.load();
  }
  try {
    return await (await accountHost()).load();
  } catch (error) {
    if (isRefused(error, "sign_in_required")) {
      forgetAccounts();
      return guestHost.load();
    }
    // The screen shows the last state under the error.
    queryClient.setQueryData<Player>(PLAYER_KEY, (shown) => (shown ? undefined : readCopy()));
    throw error;
  }
}

/** A slow poll may arrive after the answer to a later command. */
function newest(shown: Player | undefined, arrived: Player): Player {
  const overtaken = shown?.account && shown.account.id === arrived.account?.id && shown.version > arrived.version;
  return overtaken ? shown : replaceEqualDeep(shown, arrived);
}

export const playerQuery = queryOptions({
  queryKey: PLAYER_KEY,
  queryFn: loadPlayer,
  structuralSharing: (shown, arrived) => newest(shown as Player | undefined, arrived as Player),
  staleTime: 1_000,
});

/** Keeps the player fresh: an account by polling, a guest when another tab saves. Mount it once. */
export function useLivePlayer(): Player | undefined {
  return useQuery({ ...playerQuery, refetchInterval: () => playsAccount() && ACCOUNT_POLL_MS }).data;
}

export function refreshPlayer(): Promise<void> {
  return queryClient.invalidateQueries(playerQuery);
}

/** Between a signed-in player's own game and this browser's guest game. */
export function switchProfile(to: "account" | "guest"): Promise<void> {
  visitGuest(to === "guest");
  return queryClient.resetQueries(playerQuery);
}

async function sendCommand(command: Command): Promise<Outcome> {
  // The host of the player on screen, so that an expired sign-in never spends the guest's SNS.
  const { account } = await queryClient.ensureQueryData(playerQuery);
  const outcome = await (account ? await accountHost() : guestHost).send(command);
  queryClient.setQueryData(playerQuery.queryKey, outcome.player);
  return outcome;
}

export interface Commander {
  /** Nothing comes back from a refused command; `error` then says why. */
  send(command: Command): Promise<Outcome | undefined>;
  busy: boolean;
  error: Error | null;
}

export function useCommand(): Commander {
  const { mutateAsync, isPending, error } = useMutation({
    mutationFn: sendCommand,
    // A refusal often means that the screen is out of date.
    onError: () => void Promise.all([refreshPlayer(), queryClient.invalidateQueries(configQuery)]),
  });
  const inFlight = useRef("");
  const standing = useQuery({ ...playerQuery, enabled: false, select: (player) => player.standing }).data;
  const outlived = isRefused(error, "maintenance", "suspended") && !standing?.maintenance && !standing?.suspended;

  async function send(command: Command): Promise<Outcome | undefined> {
    // A double click's second half arrives before the button is disabled.
    const text = JSON.stringify(command);
    if (inFlight.current === text) return undefined;
    inFlight.current = text;
    const outcome = await mutateAsync(command).catch(() => undefined);
    if (inFlight.current === text) inFlight.current = "";
    return outcome;
  }
  return { send, busy: isPending, error: outlived ? null : error };
}
