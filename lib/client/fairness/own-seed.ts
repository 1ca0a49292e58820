import { eventsOf } from "../../game/kernel/select-events.ts";
import type { Command } from "../../game/play/commands.ts";
import { SEEDED_COMMANDS } from "../../game/play/seeded-commands.ts";
import { readCopy } from "../account/local-copy.ts";
import type { CommandOutcome, GameHost, Order, Player } from "../host.ts";
import { randomHex } from "../random.ts";
import { isRefused, Refused } from "../refused.ts";
import { isOwnSeed, noteAccepted, noteOffered, noteShown, seenSeed } from "./seen-seeds.ts";

/** A try is lost only if another device has changed the seed since this one last heard. */
const MAX_TRIES = 3;

type Rotation = Extract<Command, { type: "shop.rotateSeed" }>;

/**
 * An account's host that notes every hash it is shown, and pays for no chance under a client seed that this browser
 * did not choose. It goes by its own notes, since the server's word on who chose a seed would prove nothing.
 */
export function withOwnSeed(host: GameHost): GameHost {
  let latest: Player | undefined;

  function note(player: Player): Player {
    if (player.account) noteShown(player.account.id, player.fairness);
    latest = player;
    return player;
  }

  async function rotate(accountId: string, command: Rotation, seedNumber: number): Promise<CommandOutcome> {
    // Another tab, or a try whose answer was lost, may have offered one already.
    const clientSeed = command.clientSeed ?? seenSeed(accountId, seedNumber + 1).offered ?? randomHex(16);
    noteOffered(accountId, seedNumber + 1, clientSeed);
    const outcome = await host.send({ ...command, clientSeed, seedNumber }, accountId);
    if (eventsOf(outcome.events, "seed.revealed").length > 0) noteAccepted(accountId, seedNumber + 1, clientSeed);
    note(outcome.player);
    return outcome;
  }

  async function setOwnSeed(accountId: string, { fairness }: Player, triesLeft: number): Promise<void> {
    if (isOwnSeed(accountId, fairness)) return;
    if (triesLeft === 0) throw new Refused("busy");
    const { player } = await rotate(accountId, { type: "shop.rotateSeed" }, fairness.seedNumber);
    return setOwnSeed(accountId, player, triesLeft - 1);
  }

  return {
    load: async (): Promise<Player> => note(await host.load()),
    async send(command: Order, gameId?: string): Promise<CommandOutcome> {
      if (command.type === "shop.rotateSeed" || SEEDED_COMMANDS.some((type) => type === command.type)) {
        const player = note(latest ?? readCopy() ?? (await host.load()));
        const accountId = player.account?.id ?? "";
        if (gameId && gameId !== accountId) throw new Refused("game_changed");
        if (command.type === "shop.rotateSeed")
          return rotate(accountId, command, command.seedNumber ?? player.fairness.seedNumber);
        await setOwnSeed(accountId, player, MAX_TRIES).catch((error) => {
          // The purchase itself was never sent, so nothing may promise to complete it.
          throw isRefused(error, "unconfirmed") ? new Refused("unavailable") : error;
        });
      }
      const outcome = await host.send(command, gameId);
      note(outcome.player);
      return outcome;
    },
  };
}
