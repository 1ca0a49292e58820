import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const dailyDraftRefusals = {
  draft_moved_on: {
    en: "The draft has moved on, with the time or on another device. Nothing was spent.",
    ko: "시간이 지났거나 다른 기기에서 드래프트가 진행되었습니다. 소모된 것은 없습니다.",
    ja: "時間が過ぎたか、別の端末でドラフトが進みました。何も消費していません。",
    zh: "轮抽已因时间变化或在其他设备上继续。未消耗任何次数。",
  },
  draft_running: {
    en: "Finish or end your scored draft first.",
    ko: "기록 드래프트를 먼저 마치거나 끝내세요.",
    ja: "先に本番ドラフトを終えてください。",
    zh: "请先完成或结束计分轮抽。",
  },
  draft_too_dear: {
    en: "This pick may cost {most} at most.",
    ko: "이번에는 코스트 {most}까지만 고를 수 있습니다.",
    ja: "今回選べるのはコスト{most}までです。",
    zh: "本次最多只能选费用 {most} 的卡。",
  },
  draft_not_dealt: {
    en: "There are too few cards for a draft in today's format.",
    ko: "오늘의 포맷으로 드래프트하기에는 카드가 부족합니다.",
    ja: "今日のフォーマットでドラフトするにはカードが足りません。",
    zh: "卡牌不足，无法以今日赛制进行轮抽。",
  },
} satisfies Messages<RefusalOf<"dailyDraft">>;
