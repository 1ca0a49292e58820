import { expect, test } from "vitest";
import { range } from "../../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../../lib/game/kernel/random.ts";
import { beginMatch, type Contender, seenBy } from "../../../../lib/game/modes/live/match.ts";
import { contenderOn, guestContender, repeatedContender } from "../../../../lib/game/modes/live/offers.ts";
import { newPlayer } from "../../../../lib/game/play/new-player.ts";
import { printedHand } from "../../../../lib/game/systems/formats/deal.ts";
import { findFormat } from "../../../../lib/game/systems/formats/offer.ts";
import { aidClosedBy } from "../../../../lib/game/systems/review/aid.ts";
import { configWith, must, NOW } from "../../../support/game.ts";

const config = configWith();
const contextOf = (seed: number) => ({ config, now: NOW, random: createRandom(`${seed}`) });
const player = newPlayer(contextOf(0)).state;
const printed = (cardIds: number[], format?: string) => printedHand(config, must(findFormat(config, format)), cardIds);
const senderOn = (terms: object): Contender => must(contenderOn(player, contextOf(0), terms));

test("a guest starts, on either side and whatever the coin says, and both get the longer turn", () => {
  const [sender, guest] = [senderOn({}), guestContender(config, {}, player.deck)];
  for (const seed of range(8)) {
    expect(beginMatch("invitation", [sender, guest], contextOf(seed))).toMatchObject({
      replay: { first: 1 },
      turnMs: 90_000,
      pay: null,
      rated: null,
    });
    expect(beginMatch("invitation", [guest, sender], contextOf(seed)).replay.first).toBe(0);
  }
  expect(beginMatch("invitation", [sender, sender], contextOf(0)).turnMs).toBe(30_000);
});

test("growth counts between accounts, and for neither side against a guest", () => {
  const plain = senderOn({});
  const grown: Contender = { ...plain, hand: plain.hand.map((card) => ({ ...card, stats: [12, 12, 12, 12] })) };
  const deck = [2, 12, 22, 32, 42];
  expect(beginMatch("invitation", [grown, plain], contextOf(0)).replay.hands[0]).toEqual(grown.hand);
  expect(beginMatch("invitation", [grown, guestContender(config, {}, deck)], contextOf(0)).replay.hands).toEqual([
    printed(player.deck),
    printed(deck),
  ]);
});

test.each([
  ["over the cap", [10, 20, 30, 40, 50]],
  ["a card twice", [2, 2, 3, 4, 5]],
  ["an unknown card", [2, 3, 4, 5, 9999]],
  ["too few cards", [2]],
  ["no cards", []],
])("a guest who brings %s plays a copy of the sender's deck", (_, deck) => {
  const terms = { format: "standard" };
  const { replay } = beginMatch("invitation", [guestContender(config, terms, deck), senderOn(terms)], contextOf(0));
  expect(replay.hands).toEqual([printed(player.deck, "standard"), printed(player.deck, "standard")]);
});

test("dealt hands ignore both decks, and a rematch deals anew in the same format", () => {
  const terms = { format: "standard", dealt: true } as const;
  const first = beginMatch("invitation", [senderOn(terms), guestContender(config, terms, player.deck)], contextOf(1));
  const again = beginMatch("rematch", [repeatedContender(first), repeatedContender(seenBy(first, 1))], contextOf(2));
  for (const { replay } of [first, again]) {
    expect([replay.hands[0], replay.ruleset?.formatId]).toEqual([replay.hands[1], "standard"]);
    expect(replay.hands[0]).not.toEqual(printed(player.deck, "standard"));
  }
  expect(again.replay.hands).not.toEqual(first.replay.hands);
});

test("aid is closed to a guest only while the battle at their seat may be running", () => {
  const closures = [undefined, 0, NOW, NOW + 1].map((seatedUntil) => aidClosedBy({ ...player, seatedUntil }, NOW));
  expect(closures).toEqual([undefined, undefined, undefined, "live_unaided"]);
});
