import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { range } from "../../lib/game/core/lists.ts";
import { asCaller } from "../../lib/server/db/transaction.ts";
import type { User } from "../support/client.ts";
import { must } from "../support/game.ts";
import { ENGINES, openHost, type TestHost } from "../support/in-process.ts";
import { deskOf, refusal } from "../support/staff.ts";

describe.each(ENGINES)("the staff on %s", (engine) => {
  let host: TestHost;
  let owner: User;
  beforeAll(async () => {
    host = await openHost(engine);
    owner = await host.client.owner();
  });
  afterAll(() => host.close());

  /** Two owners remove each other at once. The one who is left carries on as `owner`. */
  async function duel(remove: (actor: User, target: User) => Promise<unknown>) {
    const rival = await host.client.signUp();
    await deskOf(owner).add(rival.email, "owner");
    await Promise.allSettled([remove(owner, rival), remove(rival, owner)]);
    const left = await host.rows("select user_id from staff where role = 'owner'");
    expect(left).toHaveLength(1);
    owner = must([owner, rival].find(({ id }) => id === left[0]?.user_id));
  }

  test("a role is given, changed and taken away, each at once and in the log", async () => {
    const desk = deskOf(owner);
    const user = await host.client.signUp();
    expect(await desk.add("nobody@example.com", "viewer")).toMatchObject(refusal(404, "unknown_account"));
    await desk.add(user.email.toUpperCase(), "viewer");
    expect(await desk.add(user.email, "owner")).toMatchObject(refusal(409, "already_staff"));
    await desk.setRole(user, "editor");
    expect(await deskOf(user).read("/staff")).toContainEqual({ id: user.id, email: user.email, role: "editor" });
    await desk.setRole(user, null);
    expect((await user.call("/admin/staff")).status).toBe(403);
    expect((await desk.read("/audit?limit=3")).items).toMatchObject([
      { action: "staff.remove", subject: user.email, before: { role: "editor" } },
      { action: "staff.change", before: { role: "viewer" }, after: { role: "editor" } },
      { action: "staff.add", after: { role: "viewer" } },
    ]);
  });

  test("an owner steps down only once there is another", async () => {
    for (const role of ["viewer", null])
      expect(await deskOf(owner).setRole(owner, role)).toMatchObject(refusal(409, "last_owner"));
    await expect(host.rows(`delete from auth.users where id = '${owner.id}'`)).rejects.toThrow("last owner");

    const heir = await host.client.signUp();
    await deskOf(owner).add(heir.email, "owner");
    await deskOf(owner).setRole(owner, "viewer");
    expect((await deskOf(owner).read("/me")).role).toBe("viewer");
    owner = heir;
  });

  test("a race through the API leaves one owner", async () => {
    for (const round of range(4)) {
      const statuses: number[] = [];
      await duel(async (actor, target) =>
        statuses.push((await deskOf(actor).setRole(target, round % 2 ? null : "viewer")).status),
      );
      expect(statuses.sort()).toEqual([200, 403]);
    }
  });

  test("so does a race in SQL, which the API's check never sees", async () => {
    for (const _ of range(4))
      await duel((actor, target) =>
        asCaller(host.db, actor, (tx) => tx.deleteFrom("staff").where("user_id", "=", target.id).execute()),
      );
  });
});
