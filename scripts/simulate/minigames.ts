import { at } from "../../lib/game/kernel/lists.ts";
import { eventsOf } from "../../lib/game/kernel/select-events.ts";
import { DAY_MS, MINUTE_MS } from "../../lib/game/kernel/time.ts";
import { heist } from "../../lib/game/modes/minigames/heist/rules.ts";
import { jumper } from "../../lib/game/modes/minigames/jumper/rules.ts";
import { rush } from "../../lib/game/modes/minigames/rush/rules.ts";
import { slide } from "../../lib/game/modes/minigames/slide/rules.ts";
import { sorcery } from "../../lib/game/modes/minigames/sorcery/rules.ts";
import { tap } from "../../lib/game/modes/minigames/tap/rules.ts";
import { replayed, SKILLS } from "./minigames/bot.ts";
import { flipSitting } from "./minigames/flip.ts";
import { heistBot } from "./minigames/heist.ts";
import { jumperBot } from "./minigames/jumper.ts";
import { rushBot } from "./minigames/rush.ts";
import { slideBot } from "./minigames/slide.ts";
import { spinAllDay } from "./minigames/slot.ts";
import { sorceryBot } from "./minigames/sorcery.ts";
import { tapBot } from "./minigames/tap.ts";
import type { Mode } from "./run-mode.ts";

const SITTINGS = {
  rush: replayed("rush", rush, rushBot),
  heist: replayed("heist", heist, heistBot),
  tap: replayed("tap", tap, tapBot),
  sorcery: replayed("sorcery", sorcery, sorceryBot),
  flip: flipSitting,
  slide: replayed("slide", slide, slideBot),
  jumper: replayed("jumper", jumper, jumperBot),
};

/** The count-in, the result and the tap on Play again. */
const BETWEEN_GAMES_MS = 5_000;

/** A run plays each game of skill once, at one skill after another, then a day of Slot. It is won if it clears most. */
export const minigames: Mode = async (table, index) => {
  const skill = at(SKILLS, index % SKILLS.length);
  const figures: Record<string, number> = {};
  let margin = 0;
  for (const [game, sit] of Object.entries(SITTINGS)) {
    const [{ balance }, startedAt] = [table.state, table.now];
    await sit(table, skill);
    table.now += BETWEEN_GAMES_MS;
    const { score, cleared } = at(eventsOf(table.events, "minigame.finished").toReversed(), 0);
    margin += cleared ? 1 : -1;
    figures[`${game}.${skill}.score`] = score;
    figures[`${game}.${skill}.cleared`] = Number(cleared);
    figures[`${game}.${skill}.payPerMinute`] = ((table.state.balance - balance) * MINUTE_MS) / (table.now - startedAt);
    // Each game gets a day of its own, so that the cap does not hide what it pays.
    table.now += DAY_MS;
  }
  figures["slot.return"] = await spinAllDay(table);
  return { won: margin > 0, figures };
};
