import { queryOptions, replaceEqualDeep, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import type { GameEvent } from "../game/kernel/definition.ts";
import { forgetAccounts, readCopy } from "./account/local-copy.ts";
import { hasSessionCookie, playsAccount, visitGuest } from "./account/session.ts";
import { configQuery } from "./config.ts";
import { gameIdOf, noteShownGame } from "./game-change.ts";
import { browserDevice } from "./guest/device.ts";
import { createGuestHost } from "./guest/guest-host.ts";
import type { CommandOutcome, GameHost, Order, Player } from "./host.ts";
import { showLate } from "./late-results.ts";
import { withSeat } from "./live/seated.ts";
import { REFRESH_MS } from "./polling.ts";
import { queryClient } from "./query-client.ts";
import { isRefused, Unconfirmed } from "./refused.ts";
import { PLAYER_KEY, refreshPlayer, showPlayer } from "./shown-player.ts";

const REVEALS: GameEvent["type"][] = ["draw", "cards.fused", "gear.drawn"];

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
      // A page that opens on a session that has ended would have shown this.
      noteShownGame(queryClient.getQueryData(PLAYER_KEY) ?? readCopy());
      forgetAccounts();
      return guestHost.load();
    }
    // The screen shows the last state under the error, unless the player has turned to the guest's game meanwhile.
    if (playsAccount()) queryClient.setQueryData<Player>(PLAYER_KEY, (shown) => (shown ? undefined : readCopy()));
    throw error;
  } finally {
    // An answer that arrives after a sign-out has left a copy.
    if (!hasSessionCookie()) forgetAccounts();
  }
}

/** A slow poll may arrive after the answer to a later command. */
function newest(shown: Player | undefined, arrived: Player): Player {
  const overtaken = shown?.account && shown.account.id === arrived.account?.id && shown.version > arrived.version;
  return replaceEqualDeep(shown, withSeat(overtaken ? shown : arrived));
}

export const playerQuery = queryOptions({
  queryKey: PLAYER_KEY,
  queryFn: loadPlayer,
  structuralSharing: (shown, arrived) => newest(shown as Player | undefined, arrived as Player),
  staleTime: 1_000,
});

queryClient.getQueryCache().subscribe((event) => {
  const isNewData = event.type === "updated" && ["success", "setState"].includes(event.action.type);
  if (isNewData && String(event.query.queryKey) === String(PLAYER_KEY)) noteShownGame(event.query.state.data);
});

/** Keeps the player fresh: an account by polling, a guest when another tab saves. Mount it once. */
export function useFreshPlayer(): Player | undefined {
  return useQuery({
    ...playerQuery,
    refetchInterval: ({ state: { data, error } }) =>
      Boolean(data?.account || (error && playsAccount())) &&
      (error || data?.standing?.maintenance ? REFRESH_MS.prompt : REFRESH_MS.idle),
  }).data;
}

/** Between a signed-in player's own game and this browser's guest game. */
export function switchProfile(to: "account" | "guest"): Promise<void> {
  visitGuest(to === "guest");
  return queryClient.resetQueries(playerQuery);
}

export interface Commander {
  /** Nothing comes back from a refused command; `error` then says why. One whose answer is lost stays under way. */
  send(command: Order): Promise<CommandOutcome | undefined>;
  busy: boolean;
  error: Error | null;
}

/** Sends to the game that this render shows, and to no other. */
export function useCommand(): Commander {
  const shown = useQuery({ ...playerQuery, enabled: false }).data;
  const [waiting, setWaiting] = useState<Unconfirmed>();
  const inFlight = useRef("");
  const isGone = useRef(false);
  useEffect(() => {
    isGone.current = false;
    return () => {
      isGone.current = true;
    };
  }, []);

  function handOver(outcome: CommandOutcome): CommandOutcome {
    const { player, events, wasLost } = outcome;
    // Someone who merely moves on quickly is interrupted only for what they would otherwise never see.
    const isNews = wasLost || events.some(({ type }) => REVEALS.includes(type));
    if (isGone.current && isNews) showLate({ gameId: gameIdOf(player), events });
    showPlayer(player);
    return outcome;
  }

  async function deliver([command, player]: [Order, Player]): Promise<CommandOutcome | undefined> {
    const gameId = gameIdOf(player);
    try {
      return handOver(await (player.account ? await accountHost() : guestHost).send(command, gameId));
    } catch (error) {
      if (!(error instanceof Unconfirmed)) throw error;
      setWaiting(error);
      const verdict = error.verdict.finally(() => setWaiting(undefined));
      if (error.code === "earlier_unconfirmed") return void verdict.catch(() => {});
      verdict.catch((refusal) => isGone.current && showLate({ gameId, events: [], refusal }));
      const outcome = handOver(await verdict);
      // A screen that the player left long ago must not go on, for instance to another page.
      return isGone.current ? undefined : outcome;
    }
  }

  const { mutateAsync, isPending, error } = useMutation({
    mutationFn: deliver,
    // A refusal often means that the screen is out of date.
    onError: () => void Promise.all([refreshPlayer(), queryClient.invalidateQueries(configQuery)]),
  });
  const standing = shown?.standing;
  const outlived = isRefused(error, "maintenance", "suspended") && !standing?.maintenance && !standing?.suspended;

  async function send(command: Order): Promise<CommandOutcome | undefined> {
    // A timer or a key can ask again before the first answer.
    const text = JSON.stringify(command);
    if (!shown || inFlight.current === text) return undefined;
    inFlight.current = text;
    const outcome = await mutateAsync([command, shown]).catch(() => undefined);
    if (inFlight.current === text) inFlight.current = "";
    return outcome;
  }
  return { send, busy: isPending || Boolean(waiting), error: waiting ?? (outlived ? null : error) };
}
