import { expect, test } from "vitest";
import { LOCALES } from "../../../../lib/game/kernel/locale.ts";
import { configWith } from "../../../support/game.ts";

const { cards } = configWith();
const SCRIPTS = { en: /^[ -~“”]+$/, ko: /\p{sc=Hangul}/u, ja: /\p{sc=Hiragana}/u, zh: /^[\p{sc=Han}\p{P}]+$/u };

test.each(LOCALES)("every default card has a short line of lore of its own in %s", (locale) => {
  const lines = cards.map(({ lore }) => lore?.[locale] ?? "");
  expect(lines.filter((line) => !SCRIPTS[locale].test(line) || line.length > 90)).toEqual([]);
  expect(new Set(lines).size).toBe(cards.length);
});
