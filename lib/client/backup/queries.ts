import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import { createRandom } from "../../game/kernel/random.ts";
import { newPlayer } from "../../game/play/new-player.ts";
import { changeGameHere } from "../game-change.ts";
import { browserDevice as device } from "../guest/device.ts";
import type { Entries } from "../guest/journal.ts";
import { playerQuery } from "../player.ts";
import { randomHex } from "../random.ts";
import type { Refused } from "../refused.ts";
import { refreshPlayer } from "../shown-player.ts";
import { postponeNudge } from "./nudge.ts";
import { rawSaves, replaceSave, undoReplace } from "./replace.ts";
import { inspect, type SavedGame } from "./saved-game.ts";

export interface SaveSlot {
  raw: Entries;
  game: SavedGame | Refused;
}

export interface GuestSlots {
  current: SaveSlot | undefined;
  replaced: SaveSlot | undefined;
}

async function loadSlots(): Promise<GuestSlots> {
  const { current, replaced } = await device.exclusively(() => rawSaves(device.storage()));
  const slotOf = (raw: Entries | undefined): SaveSlot | undefined => raw && { raw, game: inspect(raw) };
  return { current: slotOf(current), replaced: slotOf(replaced) };
}

/** This browser's guest game, whoever is signed in. Its key is under the player's, so it refreshes with the player. */
export function useGuestSlots(): UseQueryResult<GuestSlots> {
  // On a first visit, loading the player is what begins the save.
  const { isFetched } = useQuery(playerQuery);
  return useQuery({
    queryKey: [...playerQuery.queryKey, "guest-slots"],
    queryFn: loadSlots,
    enabled: isFetched,
    gcTime: 0,
  });
}

export type Replacement = { kind: "restore"; game: SavedGame } | { kind: "anew" } | { kind: "undo" };

async function newGame(): Promise<SavedGame> {
  const context = { config: await device.config(), now: device.now(), random: createRandom(randomHex(32)) };
  return { state: newPlayer(context).state, savedAt: context.now };
}

async function replace(replacement: Replacement): Promise<void> {
  if (replacement.kind === "undo") return device.exclusively(() => undoReplace(device.storage()));
  const game = replacement.kind === "restore" ? replacement.game : await newGame();
  await device.exclusively(() => replaceSave(device.storage(), game));
  postponeNudge(game.state);
}

export function useReplace(): UseMutationResult<void, Error, Replacement> {
  return useMutation({ mutationFn: (replacement) => changeGameHere(() => replace(replacement).then(refreshPlayer)) });
}
