import { rival } from "../battle/board.ts";
import { beginBattle } from "../battle/flow.ts";
import { answeringHand, bare, deckHand } from "../battle/hands.ts";
import { STANCES } from "../battle/state.ts";
import { copiesIn } from "../collection/collection.ts";
import type { Draft } from "../core/command.ts";
import { at, bestOf } from "../core/lists.ts";
import { isRefusal, type Refusal, refuse } from "../core/refusal.ts";
import { withBonuses } from "../growth/bonuses.ts";

export function beginRanked(draft: Draft): Refusal | undefined {
  const { state, config, random } = draft;
  const hand = deckHand(state, config);
  if (isRefusal(hand)) return hand;
  const { wins } = state.record;
  const tier = at(
    bestOf(config.battle.opponents, ({ fromWins }) => (fromWins <= wins ? fromWins : -fromWins)),
    0,
  );
  const stream = random("opponent");
  return beginBattle(draft, {
    mode: "ranked",
    hands: [hand, answeringHand(config, hand, tier.powerPercent, stream)],
    opponent: { stance: stream.pick(STANCES), mistakePercent: tier.mistakePercent },
    rival: { kind: "computer" },
    pay: config.battle.pay,
  });
}

/** The same cards meet again, with whatever the player's have gained or put on since. */
export function beginRematch(draft: Draft): Refusal | undefined {
  const { state, config } = draft;
  const { battle: last, cards } = state;
  if (last?.mode !== "ranked") return refuse("no_battle");
  const gone = last.hands[0].find(({ cardId, rarity }) => copiesIn(cards, cardId, rarity) === 0);
  if (gone) return refuse("card_not_owned", { cardId: gone.cardId });
  const hand = last.hands[0].map((fighter) => withBonuses(bare(config, fighter), state, config));
  return beginBattle(draft, {
    mode: "ranked",
    hands: [hand, last.hands[1]],
    first: rival(last.first),
    opponent: last.opponent,
    rival: last.rival,
    pay: config.battle.pay,
  });
}
