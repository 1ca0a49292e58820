import { rival } from "../../engine/board.ts";
import type { Draft } from "../../kernel/command.ts";
import { at, reachedStep } from "../../kernel/lists.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { type BattleSetup, beginBattle } from "../../systems/battle/flow.ts";
import { answeringHand, bare, deckHand } from "../../systems/battle/hands.ts";
import { styleOfLevel } from "../../systems/battle/levels.ts";
import type { Fighter } from "../../systems/cards/catalogue.ts";
import { copiesIn } from "../../systems/collection/collection.ts";
import { withBonuses } from "../../systems/growth/bonuses.ts";
import { closeSeason } from "../../systems/rating/close-season.ts";
import { seasonRatingOf } from "../../systems/rating/rating.ts";
import { rankedSlice } from "../../systems/rating/state.ts";
import { tierOf } from "../../systems/rating/tiers.ts";

/** A level always plays alike, so its rating is as sure as one can be. */
const LEVEL_DEVIATION = 50;

function cardsOf(hand: readonly Fighter[] = []): string {
  return hand.map(({ cardId }) => cardId).join();
}

/** A saved deck if there is one, but never the same twice running. Otherwise a computer. */
function pickRival(
  draft: Draft,
  hand: Fighter[],
  level: number,
  powerPercent: number,
): Pick<BattleSetup, "hands" | "rival"> {
  const stream = draft.random("opponent");
  const last = cardsOf(draft.state.battle?.hands[1]);
  const decks = (draft.rivals ?? []).filter((deck) => cardsOf(deck.hand) !== last);
  if (decks.length === 0)
    return {
      hands: [hand, answeringHand(draft.config, hand, powerPercent, stream)],
      rival: { kind: "computer", level },
    };
  const { nameId, rating, hand: theirs } = stream.pick(decks);
  return { hands: [hand, theirs], rival: { kind: "deck", level, rating, ...(nameId && { nameId }) } };
}

/** The AI does the playing, whoever the cards belong to, so a battle is rated against the AI's level. */
export function beginRanked(draft: Draft): Refusal | undefined {
  const { state, config } = draft;
  const hand = deckHand(state, config);
  if (isRefusal(hand)) return hand;
  closeSeason(draft);
  const standing = seasonRatingOf(state, draft);
  const { topLevel, powerPercent } = reachedStep(
    config.battle.opponents,
    ({ fromWins }) => fromWins,
    state.record.wins,
  );
  const level = Math.min(topLevel, tierOf(config, standing?.rating ?? config.ranked.startingRating).aiLevel);
  const refusal = beginBattle(draft, {
    mode: "ranked",
    ...pickRival(draft, hand, level, powerPercent),
    opponent: styleOfLevel(config, level),
    pay: config.battle.pay,
  });
  if (refusal || !standing || !state.battle) return refusal;
  const against = { rating: at(config.ranked.levelRatings, level - 1), deviation: LEVEL_DEVIATION };
  rankedSlice.edit(draft).bout = { battleId: state.battle.id, seasonId: standing.seasonId, against, change: null };
}

/** The same cards meet again, with whatever the player's have gained or put on since. The player chose it, so it is unrated. */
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
    rival: { ...last.rival, rematch: true },
    pay: config.battle.pay,
  });
}
