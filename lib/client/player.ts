import { queryOptions, replaceEqualDeep, useMutation, useQuery } from "@tanstack/react-query";
import type { Command } from "../game/systems.ts";
import { createAccountHost } from "./account/account-host.ts";
import { configQuery } from "./config.ts";
import { browserDevice } from "./guest/device.ts";
import { createGuestHost } from "./guest/guest-host.ts";
import type { Outcome, Player } from "./host.ts";
import { queryClient } from "./query-client.ts";
import { isRefused } from "./refused.ts";

const ACCOUNT_POLL_MS = 5_000;

const guestHost = createGuestHost(browserDevice);
const accountHost = createAccountHost();

/** Tells a guest from an account without downloading Supabase's client. */
function hasSessionCookie(): boolean {
  return typeof document !== "undefined" && /(^|; )sb-[^=]+-auth-token(\.\d+)?=/.test(document.cookie);
}

async function loadPlayer(): Promise<Player> {
  if (!hasSessionCookie()) return guestHost.load();
  return accountHost.load().catch((error) => {
    if (isRefused(error, "sign_in_required")) return guestHost.load();
    throw error;
  });
}

/** A slow poll may arrive after the answer to a later command. */
function newest(shown: Player | undefined, arrived: Player): Player {
  const overtaken = shown?.account && shown.account.id === arrived.account?.id && shown.version > arrived.version;
  return overtaken ? shown : replaceEqualDeep(shown, arrived);
}

export const playerQuery = queryOptions({
  queryKey: ["player"],
  queryFn: loadPlayer,
  structuralSharing: (shown, arrived) => newest(shown as Player | undefined, arrived as Player),
  staleTime: 1_000,
});

/** Keeps the player fresh: an account by polling, a guest when another tab saves. Mount it once. */
export function useLivePlayer(): Player | undefined {
  return useQuery({ ...playerQuery, refetchInterval: () => hasSessionCookie() && ACCOUNT_POLL_MS }).data;
}

export function refreshPlayer(): Promise<void> {
  return queryClient.invalidateQueries(playerQuery);
}

async function sendCommand(command: Command): Promise<Outcome> {
  // The host of the player on screen, so that an expired sign-in never spends the guest's SNS.
  const { account } = await queryClient.ensureQueryData(playerQuery);
  const outcome = await (account ? accountHost : guestHost).send(command);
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
  return { send: (command) => mutateAsync(command).catch(() => undefined), busy: isPending, error };
}
