import fc from "fast-check";
import { expect, test } from "vitest";
import {
  hintedPlace,
  type KeyboardLayout,
  keyName,
  layoutOf,
  learn,
  QWERTY,
} from "../../lib/client/keyboard/layout.ts";
import { controlOf, DEFAULT_KEYS } from "../../lib/client/operations/keys.ts";

const PLACES = [
  ...[..."QWERTYUIOP"].map((letter) => `Key${letter}`),
  ...[..."ASDFGHJKL"].map((letter) => `Key${letter}`),
  "Semicolon",
  ...[..."ZXCVBNM"].map((letter) => `Key${letter}`),
  ...["Comma", "Period", "Slash"],
];
const keyboard = (rows: string) => PLACES.map((code, index): [string, string] => [code, rows.charAt(index)]);
const AZERTY = keyboard("azertyuiopqsdfghjklmwxcvbn,;:!");
const QWERTZ = keyboard("qwertzuiopasdfghjklöyxcvbnm,.-");
const DVORAK = keyboard("',.pyfgcrlaoeuidhtns;qjkxbmwvz");
const RUSSIAN = keyboard("йцукенгшщзфывапролджячсмитьбю.");
const moves = (layout: KeyboardLayout) =>
  ["KeyW", "KeyA", "KeyS", "KeyD"].map((code) => keyName(layout, code)).join("");

test("hints name what a browser says that the keys type", () => {
  expect([AZERTY, QWERTZ, DVORAK, RUSSIAN].map((told) => moves(layoutOf(told)))).toEqual([
    "ZQSD",
    "WASD",
    ",AOE",
    "WASD",
  ]);
  expect(["KeyM", "Semicolon", "ArrowUp"].map((code) => keyName(layoutOf(AZERTY), code))).toEqual([",", "M", "↑"]);
});

test("where a browser says nothing, the key that a hint names works, whatever was pressed before", () => {
  const presses = fc.array(fc.constantFrom(...AZERTY, ...QWERTZ, ...DVORAK, ...RUSSIAN), { maxLength: 40 });
  fc.assert(
    fc.property(presses, fc.constantFrom(AZERTY, QWERTZ, DVORAK), (before, keys) => {
      const layout = before.reduce((known, [code, typed]) => learn(known, code, typed), QWERTY);
      for (const place of PLACES) {
        const named = keys.find(([, typed]) => typed === layout[place]);
        if (named) expect(hintedPlace(layout, ...named)).toBe(place);
      }
    }),
  );
});

test("one press gives AZERTY away, and any layout is known once its keys have been pressed", () => {
  expect(moves(learn(QWERTY, "KeyZ", "w"))).toBe("ZQSD");
  for (const keys of [AZERTY, QWERTZ, DVORAK])
    expect(keys.reduce((known, [code, typed]) => learn(known, code, typed), QWERTY)).toMatchObject(
      Object.fromEntries(keys),
    );
  for (const typed of ["ㅈ", "process", "dead"]) expect(learn(QWERTY, "KeyW", typed)).toBe(QWERTY);
});

test("a digit's hint is the digit, which works with Shift, without it, and on the number pad", () => {
  const layout = layoutOf([...AZERTY, ["Digit1", "&"]]);
  expect(keyName(layout, "Digit1")).toBe("1");
  expect(["&", "1"].map((typed) => hintedPlace(layout, "Digit1", typed))).toEqual(["Digit1", "Digit1"]);
  expect(controlOf(DEFAULT_KEYS, "Numpad1")).toBe("skill1");
  expect(controlOf({ ...DEFAULT_KEYS, dash: "Numpad1" }, "Numpad1")).toBe("dash");
});
