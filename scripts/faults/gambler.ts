import { randomInt, randomUUID } from "node:crypto";
import type { AccountView } from "../../lib/contract/game.ts";
import { legalMoves, positionAfter } from "../../lib/game/engine/position.ts";
import { at } from "../../lib/game/kernel/lists.ts";
import { MAX_SNS } from "../../lib/game/systems/bundle/bundle.ts";
import type { Client, User } from "../harness/client.ts";
import type { StaffDesk } from "../harness/staff.ts";
import { type Courier, chance, type Parcel } from "./courier.ts";

const PERCENT = { battle: 25, tenPull: 10, secondDevice: 10, lateDuplicate: 5 };

/** A player who pulls and battles, and remembers every answer. */
export interface Gambler {
  user: User;
  /** Before their first command. */
  start: AccountView;
  battle: AccountView["battle"];
  acknowledged: Parcel[];
}

export async function newGambler(client: Client, desk: StaffDesk): Promise<Gambler> {
  const user = await client.signUp();
  await desk.grant(user, { sns: MAX_SNS });
  return { user, start: await user.player(), battle: null, acknowledged: [] };
}

function pull(): object {
  return { type: "shop.pull", packId: "hero", count: chance(PERCENT.tenPull) ? 10 : 1 };
}

function battleStep({ battle }: Gambler): object {
  if (!battle || battle.result) return { type: "battle.start" };
  const moves = legalMoves(positionAfter(battle));
  return { type: "battle.move", battleId: battle.id, ply: battle.moves.length, ...at(moves, randomInt(moves.length)) };
}

/** Plays for as long as `take` grants another command. */
export async function playSome(gambler: Gambler, courier: Courier, take: () => boolean): Promise<void> {
  const { user, acknowledged } = gambler;
  async function send(command: object): Promise<AccountView> {
    const parcel = { token: user.session.access_token, key: randomUUID(), command };
    const { player } = await courier.deliver(parcel);
    acknowledged.push(parcel);
    return player;
  }

  while (take()) {
    const [player] = await Promise.all([
      send(chance(PERCENT.battle) ? battleStep(gambler) : pull()),
      chance(PERCENT.secondDevice) && take() && send(pull()),
    ]);
    gambler.battle = player.battle;
    if (chance(PERCENT.lateDuplicate)) await courier.deliver(at(acknowledged, randomInt(acknowledged.length)));
  }
}
