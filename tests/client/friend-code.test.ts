import { expect, test } from "vitest";
import { rankFriends } from "../../lib/client/friends/board.ts";
import { friendsPath, readFriendCode, writeFriendCode } from "../../lib/contract/friend-code.ts";

const CODE = "70Q1M9XD";

test.each([
  writeFriendCode(CODE),
  " 70q1 m9xd\n",
  "7oQl–M9XD",
  "7OQI_M9XD.",
  "７０Ｑ１ー\u3000ｍ９ｘｄ",
  "\u200e“70Q1−M9XD”\ufeff",
  `https://example.com${friendsPath(CODE)}`,
  "Add me! https://example.com/friends?utm=chat&add=70q1-m9xd&x=1#top. See you",
  "https://example.com/friends?add=70Q1M9XD입니다",
])("a friend code is read from %j", (text) => {
  expect(readFriendCode(text)).toBe(CODE);
});

test.each([
  "",
  "70Q1M9X",
  "70Q1M9XDD",
  "70Q1M9XU",
  "https://example.com/friends",
  "/friends?add=70Q1",
  "//evil.example",
])("%j holds none, and leads to the plain page", (text) => {
  expect(readFriendCode(text)).toBeUndefined();
  expect(friendsPath(text)).toBe("/friends");
});

test("the friends' leaderboard ranks one format, and leaves out whoever has no rating in it", () => {
  const entrants: { name: string; ratings: Record<string, { rating: number; played: number }> }[] = [
    { name: "new", ratings: { classic: { rating: 1000, played: 1 } } },
    { name: "other", ratings: { standard: { rating: 2000, played: 9 } } },
    { name: "proven", ratings: { classic: { rating: 1000, played: 8 } } },
    { name: "best", ratings: { classic: { rating: 1100, played: 2 } } },
  ];
  const places = rankFriends(entrants, "classic").map(({ place, entrant }) => `${place} ${entrant.name}`);
  expect(places).toEqual(["1 best", "2 proven", "3 new"]);
});
