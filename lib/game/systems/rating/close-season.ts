import type { Draft } from "../../kernel/command.ts";
import type { Config } from "../../kernel/definition.ts";
import { at, bestOf } from "../../kernel/lists.ts";
import { type Bundle, EMPTY_BUNDLE } from "../bundle/bundle.ts";
import { listsIn } from "../bundle/config.ts";
import { giveBundle } from "../bundle/give.ts";
import { editLadder, ladderOf, RATED_FORMATS, unlessClassic } from "./ladders.ts";
import { endedSeasonRating } from "./seasons.ts";
import { SEASONS_KEPT, type SeasonRating } from "./state.ts";

/** Every skin that the rating reaches, and the rest, which is the same at any rank. */
function seasonBundle(config: Config, { seasonId, rating, played }: SeasonRating): Bundle {
  const season = config.seasons.find(({ id }) => id === seasonId);
  if (!season || played < config.ranked.placementBattles) return EMPTY_BUNDLE;
  const prizes = season.prizes.filter(({ fromRating }) => fromRating <= rating).map(({ skinId }) => skinId);
  const skins = [...new Set([...(season.skins ?? []), ...prizes])];
  return { sns: season.seasonPay, cards: [], ...listsIn({ ...season, skins }) };
}

interface FinalRating extends SeasonRating {
  formatId: string;
}

/** A season pays a player once, by the best rating with which they were placed. */
function paySeason(draft: Draft, seasonId: string, finals: FinalRating[]): void {
  const placed = finals.filter(({ played }) => played >= draft.config.ranked.placementBattles);
  const best = at(
    bestOf(placed.length > 0 ? placed : finals, ({ rating }) => rating),
    0,
  );
  const pasts = RATED_FORMATS.flatMap((formatId) => ladderOf(draft.state, formatId).past);
  const goods = pasts.some((past) => past.seasonId === seasonId) ? EMPTY_BUNDLE : seasonBundle(draft.config, best);
  if (!draft.hasInbox) giveBundle(draft, goods, "season", seasonId);
  draft.events.push({ type: "season.closed", seasonId, rating: best.rating, goods, ...unlessClassic(best.formatId) });
}

/** Resets the ratings, and nothing else. */
export function closeSeason(draft: Draft): void {
  const finals = RATED_FORMATS.flatMap((formatId) => {
    const ended = endedSeasonRating(draft.state, draft, formatId);
    return ended ? { ...ended, formatId } : [];
  });
  // They differ only where a guest's clock went back between two formats' first battles.
  for (const id of new Set(finals.map(({ seasonId }) => seasonId)))
    paySeason(
      draft,
      id,
      finals.filter(({ seasonId }) => seasonId === id),
    );
  for (const { formatId, seasonId, rating, played } of finals) {
    const ladder = editLadder(draft, formatId);
    const earlier = ladder.past.filter((past) => past.seasonId !== seasonId);
    ladder.past = [{ seasonId, rating, played }, ...earlier].slice(0, SEASONS_KEPT);
    ladder.standing = null;
  }
}
