import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { range } from "../../lib/game/kernel/lists.ts";
import { copiesOf } from "../../lib/game/systems/collection/collection.ts";
import { ENGINES, openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { deskOf } from "../../scripts/harness/staff.ts";
import { cardCount } from "../support/game.ts";

const FOUR = [{ cardId: 2, rarity: "bronze", count: 4 }];
const DISMANTLE = { type: "workshop.dismantle", cards: [{ ...FOUR[0], count: 3 }], pay: 30 };
const FUSE = { type: "workshop.fuse", rarity: "bronze", cardIds: [2, 2, 2], fee: 250 };

describe.each(ENGINES)("the workshop on %s", (engine) => {
  let host: TestHost;
  beforeAll(async () => {
    host = await openHost(engine);
  });
  afterAll(() => host.close());

  async function collector() {
    const user = await host.client.signUp();
    await deskOf(await host.client.owner()).grant(user, { cards: FOUR });
    return user;
  }

  test("two devices that dismantle the same copies at once are paid once", async () => {
    const first = await collector();
    const devices = [first, await host.client.signIn(first.email)];
    const answers = await Promise.all(devices.flatMap((device) => range(5).map(() => device.command(DISMANTLE))));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...range(9).map(() => 409)]);
    const player = await first.player();
    expect([player.balance, copiesOf(player.cards, 2)]).toEqual([1030, 1]);
    expect(
      await host.rows(`select amount from ledger where player_id = '${first.id}' and reason = 'dismantle'`),
    ).toEqual([{ amount: 30 }]);
  });

  test("a fusion whose answer was lost gives the same card again, and is no draw", async () => {
    const user = await collector();
    const first = await user.command(FUSE, "fusion");
    expect(first.body.events).toContainEqual(expect.objectContaining({ type: "cards.fused", rarity: "silver" }));
    expect((await user.command(FUSE, "fusion")).body.events).toEqual(first.body.events);
    const player = await user.player();
    expect([player.balance, cardCount(player)]).toEqual([750, 7]);
    expect(await host.rows(`select from draws where player_id = '${user.id}'`)).toEqual([]);
  });

  test("a lock set on one device stops the other, and the refusal changes nothing", async () => {
    const user = await collector();
    await (await host.client.signIn(user.email)).command({ type: "workshop.lock", cardId: 2, locked: true });
    const before = await user.player();
    for (const command of [DISMANTLE, FUSE]) {
      expect(await user.command(command)).toMatchObject({ status: 409, body: { code: "card_locked" } });
    }
    expect(await user.player()).toEqual(before);
  });
});
