import type { Translate } from "@/lib/client/language.ts";
import type { Meeting } from "@/lib/client/rpg/use-explorer.ts";
import type { Stats } from "@/lib/game/engine/card.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { monsterSettingsOf, PAYING, type STRENGTHENING, treasureOf } from "@/lib/game/modes/rpg/chapter.ts";
import { ECHOES } from "@/lib/game/modes/rpg/config.ts";
import type { MapId } from "@/lib/game/modes/rpg/layouts.ts";
import { mapOf, type Thing } from "@/lib/game/modes/rpg/maps.ts";
import { CHESTS, hasDone, isOneOf, type Journey, MONSTERS } from "@/lib/game/modes/rpg/state.ts";
import { isFinalChapter, questTasks, tasksLeft } from "@/lib/game/modes/rpg/step.ts";
import type { Bundle } from "@/lib/game/systems/bundle/bundle.ts";
import { echoStatNames, rpgMessages as m } from "@/lib/i18n/rpg/messages.ts";
import { friendLines, questNames, questRequests, questThanks } from "@/lib/i18n/rpg/quests.ts";
import { guideLines } from "@/lib/i18n/rpg/tale.ts";
import { goalLines } from "@/lib/i18n/rpg/things.ts";
import { type CastLook, castLookOf, castNameOf, KADAN } from "./cast.ts";

const FRIEND_LINES: Partial<Record<MapId, Localized>> = friendLines;

export function chapterTitle(config: Config, chapter: number, t: Translate): string {
  return t(m.chapter, { number: chapter + 1, name: t(at(config.rpgChapters, chapter).name) });
}

export function describeGain(
  config: Config,
  chapter: number,
  deed: (typeof STRENGTHENING)[number],
  t: Translate,
): string {
  const { echoStat, echoPoints } = monsterSettingsOf(config, chapter, deed);
  return `${t(echoStatNames[echoStat])} +${echoPoints}`;
}

export function describeStats(stats: Stats, t: Translate): string {
  return stats.map((points, side) => `${t(echoStatNames[at(ECHOES, side)])} ${points}`).join(" · ");
}

export function questProgress(journey: Journey, t: Translate): string {
  const total = questTasks(journey).length;
  return t(m.progress, { name: t(questNames[mapOf(journey).id]), done: total - tasksLeft(journey).length, total });
}

export function describeGoal(config: Config, journey: Journey, thing: Thing, t: Translate): string {
  const say = (line: Localized): string => t(line, { name: castNameOf(config, castLookOf(config, journey, thing), t) });
  if (thing === "exit") return say(isFinalChapter(journey) ? goalLines.ring : goalLines.leave);
  if (thing === "guide") return say(goalLines.speak);
  if (thing === "quest") return say(hasDone(journey, "asked") ? goalLines.report : goalLines.speak);
  if (isOneOf(CHESTS, thing)) return say(goalLines.open);
  return say(goalLines[isOneOf(MONSTERS, thing) ? "hunt" : mapOf(journey).quest]);
}

function wordsOf(config: Config, { journey, thing, deed }: Meeting, t: Translate): string {
  const { id } = mapOf(journey);
  if (!thing) return t(m.noWay);
  if (thing === "guide") return t(guideLines[id]);
  if (thing === "quest") return t((hasDone(journey, "quest") ? questThanks : questRequests)[id]);
  if (thing === "exit") return t(m.sealed);
  if (isOneOf(CHESTS, thing)) return t(deed ? m.found : m.empty);
  if (hasDone(journey, thing)) return FRIEND_LINES[id] ? t(FRIEND_LINES[id]) : questProgress(journey, t);
  if (hasDone(journey, "asked")) return t(m.wrongOrder);
  return t(m.askFirst, { name: castNameOf(config, castLookOf(config, journey, "quest"), t) });
}

export interface MeetingScene {
  look: CastLook;
  words: string;
  reward?: Bundle;
  gain?: string;
}

export function sceneOf(config: Config, meeting: Meeting, t: Translate): MeetingScene {
  const { journey, thing, deed } = meeting;
  return {
    look: thing ? castLookOf(config, journey, thing) : KADAN,
    words: wordsOf(config, meeting, t),
    ...(isOneOf(PAYING, deed) && { reward: treasureOf(config, journey, deed) }),
    ...(deed === "quest" && { gain: describeGain(config, journey.chapter, deed, t) }),
  };
}
