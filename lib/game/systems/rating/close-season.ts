import type { Draft } from "../../kernel/command.ts";
import type { Config } from "../../kernel/definition.ts";
import { type Bundle, EMPTY_BUNDLE } from "../bundle/bundle.ts";
import { listsIn } from "../bundle/config.ts";
import { giveBundle } from "../bundle/give.ts";
import { endedSeasonRating } from "./seasons.ts";
import { rankedSlice, SEASONS_KEPT, type SeasonRating } from "./state.ts";

/** Every skin that the rating reaches, and the rest, which is the same at any rank. */
function seasonBundle(config: Config, { seasonId, rating, played }: SeasonRating): Bundle {
  const season = config.seasons.find(({ id }) => id === seasonId);
  if (!season || played < config.ranked.placementBattles) return EMPTY_BUNDLE;
  const prizes = season.prizes.filter(({ fromRating }) => fromRating <= rating).map(({ skinId }) => skinId);
  const skins = [...new Set([...(season.skins ?? []), ...prizes])];
  return { sns: season.seasonPay, cards: [], ...listsIn({ ...season, skins }) };
}

/** Resets the rating, and nothing else. */
export function closeSeason(draft: Draft): void {
  const ended = endedSeasonRating(draft.state, draft);
  if (!ended) return;
  const ranked = rankedSlice.edit(draft);
  const { seasonId, rating, played } = ended;
  const earlier = ranked.past.filter((past) => past.seasonId !== seasonId);
  const goods = earlier.length < ranked.past.length ? EMPTY_BUNDLE : seasonBundle(draft.config, ended);
  ranked.past = [{ seasonId, rating, played }, ...earlier].slice(0, SEASONS_KEPT);
  ranked.standing = null;
  if (!draft.hasInbox) giveBundle(draft, goods, "season", seasonId);
  draft.events.push({ type: "season.closed", seasonId, rating, goods });
}
