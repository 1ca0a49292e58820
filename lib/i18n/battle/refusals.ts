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
  live_unaided: {
    en: "Reviews, hints and the solver are closed until your live battle is over.",
    ko: "실시간 대전이 끝날 때까지 복기, 힌트, 최선수 계산을 이용할 수 없습니다.",
    ja: "ライブ対戦が終わるまで、振り返り、ヒント、最善手の計算は使えません。",
    zh: "实时对战结束前，无法使用复盘、提示和最佳走法计算。",
  },
  draft_unaided: {
    en: "Reviews, hints and coaching are closed until you finish or end your scored draft.",
    ko: "기록 드래프트를 마치거나 끝낼 때까지 복기, 힌트, 코칭을 이용할 수 없습니다.",
    ja: "本番ドラフトを終えるまで、振り返り、ヒント、コーチは使えません。",
    zh: "完成或结束计分轮抽前，无法使用复盘、提示和教练功能。",
  },
} satisfies Messages<RefusalOf<"battle">>;
