import { rival } from "../../engine/board.ts";
import type { Draft } from "../../kernel/command.ts";
import { at, reachedStep } from "../../kernel/lists.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { type BattleSetup, beginBattle } from "../../systems/battle/flow.ts";
import { bare, formatHand } from "../../systems/battle/hands.ts";
import { styleOfLevel } from "../../systems/battle/levels.ts";
import type { Fighter } from "../../systems/cards/catalogue.ts";
import { copiesIn } from "../../systems/collection/collection.ts";
import type { Format } from "../../systems/formats/config.ts";
import { dealRuleset } from "../../systems/formats/deal.ts";
import { offeredFormat } from "../../systems/formats/offer.ts";
import { withBonuses } from "../../systems/growth/bonuses.ts";
import { closeSeason } from "../../systems/rating/close-season.ts";
import { nearestRatedFormat } from "../../systems/rating/ladders.ts";
import { seasonRatingOf } from "../../systems/rating/rating.ts";
import { rankedSlice } from "../../systems/rating/state.ts";
import { tierOf } from "../../systems/rating/tiers.ts";
import { dealNamedRival } from "./named-rivals.ts";
import { savedHand } from "./rivals.ts";

/** A level always plays alike, so its rating is as sure as one can be. */
const LEVEL_DEVIATION = 50;

function cardsOf(hand: readonly Fighter[] = []): string {
  return hand.map(({ cardId }) => cardId).join();
}

/** A saved deck if there is one, but never the same twice running. Otherwise a computer. */
function pickRival(
  draft: Draft,
  format: Format,
  hand: Fighter[],
  level: number,
  powerPercent: number,
): Pick<BattleSetup, "hands" | "rival"> {
  const last = cardsOf(draft.state.battle?.hands[1]);
  const decks = (draft.rivals ?? []).flatMap((deck) => {
    const dealt = savedHand(draft.config, format, deck);
    return dealt && cardsOf(dealt) !== last ? { ...deck, hand: dealt } : [];
  });
  if (decks.length === 0) {
    const { hand: theirs, ...named } = dealNamedRival(draft, format, hand, powerPercent);
    return { hands: [hand, theirs], rival: { kind: "computer", level, ...named } };
  }
  const { nameId, rating, hand: theirs } = draft.random("opponent").pick(decks);
  return { hands: [hand, theirs], rival: { kind: "deck", level, rating, ...(nameId && { nameId }) } };
}

/** The AI does the playing, whoever the cards belong to, so a battle is rated against the AI's level. */
export function beginRanked(draft: Draft, formatId?: string): Refusal | undefined {
  const { state, config } = draft;
  const format = offeredFormat(draft, formatId);
  if (isRefusal(format)) return format;
  const hand = formatHand(state, config, format);
  if (isRefusal(hand)) return hand;
  closeSeason(draft);
  const seasonRating = seasonRatingOf(state, draft, format.id);
  const rating = seasonRatingOf(state, draft, nearestRatedFormat(format.id))?.rating ?? config.ranked.startingRating;
  const { topLevel, powerPercent } = reachedStep(
    config.battle.opponents,
    ({ fromWins }) => fromWins,
    state.record.wins,
  );
  const level = Math.min(topLevel, tierOf(config, rating).aiLevel);
  const sides = pickRival(draft, format, hand, level, powerPercent);
  const ruleset = dealRuleset(format, sides.hands, draft.random("tiles"));
  const refusal = beginBattle(draft, {
    mode: "ranked",
    ...sides,
    ...(ruleset && { ruleset }),
    opponent: styleOfLevel(config, level),
    pay: config.battle.pay,
  });
  if (refusal || !seasonRating || !state.battle) return refusal;
  const against = { rating: at(config.ranked.levelRatings, level - 1), deviation: LEVEL_DEVIATION };
  rankedSlice.edit(draft).bout = { battleId: state.battle.id, seasonId: seasonRating.seasonId, against, change: null };
}

/**
 * The same cards meet again under the same rules, even after their week or a repricing. In Classic the player's bring
 * whatever they have gained or put on since. The player chose it, so it is unrated.
 */
export function beginRematch(draft: Draft): Refusal | undefined {
  const { state, config } = draft;
  const { battle: last, cards } = state;
  if (last?.mode !== "ranked") return refuse("no_battle");
  const gone = last.hands[0].find(({ cardId, rarity }) => copiesIn(cards, cardId, rarity) === 0);
  if (gone) return refuse("card_not_owned", { cardId: gone.cardId });
  const { ruleset } = last;
  const hand = ruleset
    ? last.hands[0]
    : last.hands[0].map((fighter) => withBonuses(bare(config, fighter), state, config));
  return beginBattle(draft, {
    mode: "ranked",
    hands: [hand, last.hands[1]],
    ...(ruleset && { ruleset }),
    first: rival(last.first),
    opponent: last.opponent,
    rival: { ...last.rival, rematch: true },
    pay: config.battle.pay,
  });
}
