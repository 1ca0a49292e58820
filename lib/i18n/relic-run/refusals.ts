import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const relicRunRefusals = {
  run_stale: {
    en: "The run has moved on in another tab or device.",
    ko: "다른 탭이나 기기에서 런이 진행되었습니다.",
    ja: "別のタブまたは端末でランが進んでいます。",
    zh: "旅程已在其他标签页或设备上推进。",
  },
  run_under_way: {
    en: "Finish or give up your current run first.",
    ko: "진행 중인 런을 먼저 끝내거나 포기하세요.",
    ja: "先に今のランを終えるか、あきらめてください。",
    zh: "请先完成或放弃当前旅程。",
  },
  run_not_now: {
    en: "That cannot be done at this point of the run.",
    ko: "런의 지금 단계에서는 할 수 없습니다.",
    ja: "ランの今の場面ではできません。",
    zh: "旅程的当前阶段无法这样做。",
  },
  run_no_path: {
    en: "No path leads there from where you are.",
    ko: "지금 위치에서 그곳으로 가는 길이 없습니다.",
    ja: "今いる場所からそこへ続く道はありません。",
    zh: "从当前位置没有通往那里的路。",
  },
  run_short_of_energy: {
    en: "You have only {energy} energy.",
    ko: "에너지가 {energy}뿐입니다.",
    ja: "エネルギーが{energy}しかありません。",
    zh: "你只有 {energy} 点能量。",
  },
  run_short_of_gold: {
    en: "You need {missing} more gold.",
    ko: "골드가 {missing} 부족합니다.",
    ja: "ゴールドが{missing}足りません。",
    zh: "还差 {missing} 金币。",
  },
  run_sold_out: {
    en: "You have bought that already.",
    ko: "이미 구매했습니다.",
    ja: "すでに購入済みです。",
    zh: "你已经买过了。",
  },
} satisfies Messages<RefusalOf<"relicRun">>;
