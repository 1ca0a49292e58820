import { KNOWN_HEADER } from "../../contract/headers.ts";
import type { playerRoutes } from "../../contract/routes/player.ts";
import { loadCommand } from "../../game/play/apply.ts";
import type { Command } from "../../game/play/commands.ts";
import { hasSeasonEnded } from "../../game/systems/rating/seasons.ts";
import { localeOfHeader } from "../../i18n/translate.ts";
import { isCalendarDue, syncCalendar } from "../calendar/sync.ts";
import { lookUpDraft } from "../daily-draft/deal-of-day.ts";
import { guesserOf } from "../http/guesses.ts";
import { idempotencyKey } from "../http/idempotency.ts";
import { orThrow } from "../http/problem.ts";
import type { Handlers } from "../http/route.ts";
import { notModified, tagAnswer, tagIn } from "../http/tags.ts";
import { runCommand } from "../players/commands.ts";
import { readPlayer } from "../players/reading.ts";
import { isUnrestricted } from "../players/restrictions.ts";
import { isTagCurrent, tagToGive } from "../players/view-tag.ts";
import { joinFields, writeAccountView, writeState } from "../players/written-state.ts";
import { redeemCode } from "../promos/redeem.ts";
import { withRivalName } from "../ranked/rival-names.ts";
import { closeEndedSeason } from "../ranked/season-end.ts";

const JSON_TYPE = { "Content-Type": "application/json" };

export const playerHandlers: Handlers<typeof playerRoutes> = {
  "GET /player": async ({ c, services: { db }, caller, now, inTransaction }) => {
    const known = tagIn(c, "If-None-Match");
    const asked = c.req.header("Accept-Language");
    const language = asked && asked !== "*" ? localeOfHeader(asked) : undefined;
    if (known && (await isTagCurrent(db, caller, now, known, language))) return notModified(c, known);
    let reading = await readPlayer(db, caller, now, { language });
    if (hasSeasonEnded(reading.state, reading.context)) {
      await inTransaction((tx) => closeEndedSeason(tx, reading.context));
      reading = await readPlayer(db, caller, now);
    }
    if (isUnrestricted(reading.standing) && isCalendarDue(reading.state, reading.context)) {
      await inTransaction((tx) => syncCalendar(tx, reading.context));
      reading = await readPlayer(db, caller, now);
    }
    const { state, written = writeState(state), standing } = reading;
    const view = writeAccountView(
      await withRivalName(db, caller, reading.context.config, state),
      written,
      caller,
      standing,
    );
    tagAnswer(c, tagToGive(caller, reading));
    return c.body(joinFields(view), 200, JSON_TYPE);
  },
  "POST /commands": async ({ c, services, caller, now, searchUntil, body }) => {
    const key = idempotencyKey(c);
    const loaded = orThrow(await loadCommand(body));
    const knownTag = tagIn(c, KNOWN_HEADER);
    const [order, command] = [{ caller, key, loaded, now, searchUntil, knownTag }, loaded.command as Command];
    const { json, tag } = await (command.type === "promo.redeem"
      ? redeemCode(services.db, order, command.code, guesserOf(c, services, caller, "promo"))
      : runCommand(
          services.db,
          command.type === "dailyDraft.start" ? { ...order, lookUp: lookUpDraft(caller) } : order,
        ));
    tagAnswer(c, tag);
    return c.body(json, 200, JSON_TYPE);
  },
};
