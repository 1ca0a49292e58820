import type { Draft } from "../../kernel/command.ts";
import type { Config } from "../../kernel/definition.ts";
import { bestOf } from "../../kernel/lists.ts";
import type { Slices } from "../../kernel/slice.ts";
import { giveGoods } from "../goods/give.ts";
import { type Goods, NO_GOODS } from "../goods/goods.ts";
import type { Clock } from "../wallet/daily.ts";
import type { Season } from "./config.ts";
import { rankedSlice, SEASONS_KEPT, type SeasonRating } from "./state.ts";

function scheduled({ seasons }: Config): Season[] {
  return seasons.filter(({ retired }) => !retired);
}

/** Nothing before the first season starts, and battles are then unrated. */
export function currentSeason({ config, now }: Clock): Season | undefined {
  const started = scheduled(config).filter(({ startsAt }) => startsAt <= now);
  return bestOf(started, ({ startsAt }) => startsAt)[0];
}

export function nextSeason({ config, now }: Clock): Season | undefined {
  const coming = scheduled(config).filter(({ startsAt }) => startsAt > now);
  return bestOf(coming, ({ startsAt }) => -startsAt)[0];
}

export function boardOfSeason(seasonId: string): string {
  return `season.${seasonId}`;
}

/** The player's standing, if its season is retired or a later one has begun. A clock that went back ends nothing. */
export function endedSeasonRating(player: { modes: Slices }, clock: Clock): SeasonRating | undefined {
  const { standing } = rankedSlice.read(player);
  const own = scheduled(clock.config).find(({ id }) => id === standing?.seasonId);
  const goesOn = own && own.startsAt >= (currentSeason(clock)?.startsAt ?? 0);
  return standing && !goesOn ? standing : undefined;
}

/** Every skin that the rating reaches, and the pay, which is the same at any rank. */
function seasonGoods(config: Config, { seasonId, rating, played }: SeasonRating): Goods {
  const season = config.seasons.find(({ id }) => id === seasonId);
  if (!season || played < config.ranked.placementBattles) return NO_GOODS;
  const skins = season.prizes.filter(({ fromRating }) => fromRating <= rating).map(({ skinId }) => skinId);
  return { sns: season.seasonPay, cards: [], ...(skins.length > 0 && { skins }) };
}

/** Resets the rating, and nothing else. */
export function closeSeason(draft: Draft): void {
  const ended = endedSeasonRating(draft.state, draft);
  if (!ended) return;
  const ranked = rankedSlice.edit(draft);
  const { seasonId, rating, played } = ended;
  const earlier = ranked.past.filter((past) => past.seasonId !== seasonId);
  const goods = earlier.length < ranked.past.length ? NO_GOODS : seasonGoods(draft.config, ended);
  ranked.past = [{ seasonId, rating, played }, ...earlier].slice(0, SEASONS_KEPT);
  ranked.standing = null;
  if (!draft.hasInbox) giveGoods(draft, goods, "season", seasonId);
  draft.events.push({ type: "season.closed", seasonId, rating, goods });
}
