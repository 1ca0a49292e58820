import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const battleRefusals = {
  battle_running: {
    en: "Finish or forfeit your current battle first.",
    ko: "진행 중인 배틀을 먼저 끝내거나 기권하세요.",
    ja: "進行中のバトルを終えるか、降参してください。",
    zh: "请先完成或放弃当前对战。",
  },
  no_battle: {
    en: "There is no battle to play.",
    ko: "진행할 배틀이 없습니다.",
    ja: "進行中のバトルはありません。",
    zh: "当前没有对战。",
  },
  stale_move: {
    en: "The battle has moved on in another tab or device.",
    ko: "다른 탭이나 기기에서 배틀이 진행되었습니다.",
    ja: "別のタブまたは端末でバトルが進みました。",
    zh: "对战已在其他标签页或设备上继续。",
  },
} satisfies Messages<RefusalOf<"battle">>;
