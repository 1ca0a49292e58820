import type { Compilable } from "kysely";
import type { GameEvent } from "../../game/kernel/definition.ts";
import { LOCALES } from "../../game/kernel/locale.ts";
import { eventsOf } from "../../game/kernel/select-events.ts";
import { isEmpty } from "../../game/systems/bundle/bundle.ts";
import { tierOf } from "../../game/systems/rating/tiers.ts";
import { seasonLetter } from "../../i18n/ranked/messages.ts";
import { translate } from "../../i18n/translate.ts";
import { toTimestamp } from "../db/time.ts";
import type { Database } from "../db/transaction.ts";
import type { ServerContext } from "../players/context.ts";

/** The statements that mail the rewards of the seasons that these events closed. */
export function seasonMail(db: Database, context: ServerContext, events: GameEvent[]): Compilable[] {
  const statements: Compilable[] = [];
  const { playerId, config, now } = context;
  for (const { seasonId, rating, goods } of eventsOf(events, "season.closed")) {
    const season = config.seasons.find(({ id }) => id === seasonId);
    if (!season || isEmpty(goods)) continue;
    const letters = LOCALES.map((locale) => {
      const params = { season: season.name[locale], rating, tier: tierOf(config, rating).name[locale] };
      const [title, body] = [seasonLetter.title, seasonLetter.body].map((text) => translate(text, locale, params));
      return [locale, { title, body }];
    });
    statements.push(
      db
        .insertInto("private.mail")
        .values({
          key: `season ${seasonId} ${playerId}`,
          request_hash: "",
          player_id: playerId,
          season_id: seasonId,
          recipients: 1,
          letters: JSON.stringify(Object.fromEntries(letters)),
          goods: JSON.stringify(goods),
          created_at: toTimestamp(now),
        })
        .onConflict((conflict) => conflict.doNothing()),
    );
  }
  return statements;
}
