import { expect, test } from "vitest";
import { inboxEntrySchema, mailOrderSchema } from "../../../lib/contract/mail.ts";
import { maintenanceSchema } from "../../../lib/contract/maintenance.ts";
import { parse } from "../../../lib/game/kernel/parse.ts";
import { createRandom } from "../../../lib/game/kernel/random.ts";
import { apply, loadCommand } from "../../../lib/game/play/apply.ts";
import { newPlayer } from "../../../lib/game/play/new-player.ts";
import { readState } from "../../../lib/game/play/player.ts";
import { shownName } from "../../../lib/game/systems/profile/shown-name.ts";
import { configWith, must, NOW } from "../../support/game.ts";

const context = { config: configWith(), now: NOW, random: createRandom("text") };
const fresh = newPlayer(context).state;
const send = async (command: object, state = fresh) => apply(state, must(await loadCommand(command)), context);
const rename = (nickname: string) => send({ type: "profile.set", nickname });

const FAMILY = "👨‍👩‍👧‍👦";
const KISS = "👩🏽‍❤️‍💋‍👨🏿";
const BLANKS = [..."\u2800\u3164\uffa0\u115f\u1160\u200b\u200d\u2060\u00ad\u0301\ufe0f\ufffc\u{e0041}\u{1d159}"];

test.each([FAMILY, KISS, "🇰🇷", "한".normalize("NFD"), "e\u0301", "น้", "x"])(
  "%s is one of a nickname's 20 characters",
  async (character) => {
    const { state } = must(await rename(` ${character.repeat(20)} `));
    expect(must(readState(state)).nickname).toBe(character.normalize().repeat(20));
    expect(await rename(character.repeat(21))).toMatchObject({ params: { why: "too_long", max: 20 } });
  },
);

test.each([
  ...["", ...BLANKS, BLANKS.join(" "), "\u200f"].map((nickname) => [nickname, "invisible"]),
  ...["a\nb", "a\u2028b", "\u202eevil", "a\ud800", `a${"\u0301".repeat(30)}`, "ᄀ".repeat(30)].map((nickname) => [
    nickname,
    "unfit_character",
  ]),
  [`a${"\u0323\u0301".repeat(500_000)}`, "too_long"],
])("nickname %# is refused, with the reason", async (nickname = "", why) => {
  expect(await rename(nickname)).toMatchObject({ code: "invalid_request", params: { field: "nickname", why } });
});

test.each(["\u2800", "한".normalize("NFD"), `a${"\u0301".repeat(19)}`])(
  "the stored nickname %j opens, carries, and lets the avatar change",
  async (nickname) => {
    const stored = must(readState({ ...fresh, nickname }));
    for (const fields of [{ avatar: 21 }, { avatar: 21, nickname }])
      expect(must(await send({ type: "profile.set", ...fields }, stored)).state).toMatchObject({
        nickname,
        avatar: 21,
      });
    expect(must(await send({ type: "carry.guest", guest: stored })).state.nickname).toBe(nickname);
  },
);

test("a blank stored nickname shows as none, and an edited save carries no overlong one", async () => {
  expect(["\u2800", "달", null].map(shownName)).toEqual([undefined, "달", undefined]);
  const carried = async (nickname: string) =>
    must(await send({ type: "carry.guest", guest: { ...fresh, nickname } })).state.nickname;
  expect([await carried(FAMILY.repeat(20)), await carried("x".repeat(21))]).toEqual([FAMILY.repeat(20), null]);
});

test("staff's mail and reasons follow the same rule, and what they stored before it still reads", () => {
  const order = (title: string, body: string, reason: string) =>
    parse(mailOrderSchema, { audience: "everyone", letters: { ko: { title, body } }, reason });
  expect(order("한".normalize("NFD").repeat(60), "a\r\nb", FAMILY.repeat(300))).toMatchObject({
    letters: { ko: { title: "한".repeat(60), body: "a\r\nb" } },
  });
  expect([order("\u3164", "b", "c"), order("a", "\u2800\n\u2800", "c"), order("a", "b", "\u200b")]).toMatchObject(
    ["letters.ko.title", "letters.ko.body", "reason"].map((field) => ({ params: { field, why: "invisible" } })),
  );
  const letters = { en: { title: "\u2800", body: "\u2800" } };
  expect(inboxEntrySchema.parse({ id: 1, sentAt: NOW, letters, claimed: false }).letters).toEqual(letters);
  expect(maintenanceSchema.parse({ notice: { en: "\u2800" } }).notice).toEqual({ en: "\u2800" });
});
