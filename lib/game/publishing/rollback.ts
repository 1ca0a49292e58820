import { hasBegun } from "../modes/ranked/checks.ts";
import type { Season } from "../modes/ranked/config.ts";
import { currentSeason } from "../modes/ranked/seasons.ts";
import type { Config } from "../play/config.ts";
import { isRunning } from "../systems/shop/banners.ts";
import { overlap } from "../systems/shop/checks.ts";
import type { Banner } from "../systems/shop/config.ts";
import { checkConfig } from "./check-config.ts";
import { withFixedFields } from "./fixed.ts";
import { LASTING_LISTS } from "./ids.ts";

/** Everything added since is kept as retired, so that nothing a player owns is orphaned. */
function withLaterEntries(old: Config, live: Config): Config {
  const lists = LASTING_LISTS.map((list) => {
    const known = new Set<string | number>(old[list].map(({ id }) => id));
    const later = live[list].filter(({ id }) => !known.has(id)).map((entry) => ({ ...entry, retired: true }));
    return [list, [...old[list], ...later]];
  });
  return { ...old, ...Object.fromEntries(lists) };
}

/** No season ends or begins. Only the running one takes back its old rewards, which nobody has been paid yet. */
function seasonAfter(wanted: Season, live: Config, now: number): Season {
  const own = live.seasons.find(({ id }) => id === wanted.id) ?? wanted;
  if (own === currentSeason({ config: live, now })) return { ...wanted, startsAt: own.startsAt, retired: false };
  return hasBegun(own, now) || hasBegun(wanted, now) ? own : wanted;
}

/** What has run stays in the calendar as it ran, and the old banners take over from this moment. */
function bannersAfter(old: Config, live: Config, now: number): Banner[] {
  const past = live.banners
    .map((banner) => ({ ...banner, endsAt: Math.min(banner.endsAt ?? now, now) }))
    .filter(({ startsAt, endsAt }) => startsAt < endsAt);
  const ahead = old.banners.flatMap((wanted): Banner[] => {
    const own = live.banners.find(({ id }) => id === wanted.id);
    if ([wanted, own].some((banner) => (banner?.endsAt ?? Infinity) <= now)) return [];
    if (own?.packId === wanted.packId && isRunning(own, now) && isRunning(wanted, now))
      return [{ ...wanted, startsAt: own.startsAt }];
    return [past.some((ran) => overlap(ran, wanted)) ? { ...wanted, startsAt: now } : wanted];
  });
  return [...past.filter((ran) => !ahead.some(({ id }) => id === ran.id)), ...ahead];
}

/** The old config, except for what time and players have made final by `now`. */
export function rolledBack(live: Config, old: Config, now: number): Config {
  const whole = withLaterEntries(old, live);
  const config = {
    ...whole,
    seasons: whole.seasons.map((season) => seasonAfter(season, live, now)),
    banners: bannersAfter(old, live, now),
    economy: { ...old.economy, dayOffsetMinutes: live.economy.dayOffsetMinutes },
  };
  // Stored versions may differ in a fixed field, and the old one may not work without its own value.
  return checkConfig(withFixedFields(config, live), live, now).config ?? config;
}
