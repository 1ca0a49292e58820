import type { ProblemOf } from "../../game/kernel/definition.ts";
import type { Labels } from "../label.ts";
import type { Messages } from "../translate.ts";

export const expeditionLabels = {
  expedition: { en: "Expedition rules", ko: "원정 규칙", ja: "遠征のルール", zh: "远征规则" },
  "expedition.tripMinutes": {
    en: "Minutes that a trip takes",
    ko: "원정 시간(분)",
    ja: "遠征時間（分）",
    zh: "远征时长（分钟）",
  },
  "expedition.payPerNative": {
    en: "Pay for each card of the region's faction",
    ko: "지역 세력 카드당 보상",
    ja: "地域の勢力のカード1枚の報酬",
    zh: "每张本地势力卡牌的奖励",
  },
  "expedition.payPerAlly": {
    en: "Pay for each card of its ally",
    ko: "동맹 세력 카드당 보상",
    ja: "同盟勢力のカード1枚の報酬",
    zh: "每张同盟势力卡牌的奖励",
  },
  "expedition.regionOfTheDayPay": {
    en: "Extra pay in the region of the day",
    ko: "오늘의 지역 추가 보상",
    ja: "今日の地域の追加報酬",
    zh: "今日地区的额外奖励",
  },
  "expedition.findChancePerNative": {
    en: "Chance of gear for each card of the region's faction",
    ko: "지역 세력 카드당 장비 발견 확률",
    ja: "地域の勢力のカード1枚あたりの装備発見率",
    zh: "每张本地势力卡牌的装备发现概率",
  },

  expeditionRegions: { en: "Expedition regions", ko: "원정 지역", ja: "遠征地域", zh: "远征地区" },
  "expeditionRegions.alliedFaction": { en: "Allied faction", ko: "동맹 세력", ja: "同盟勢力", zh: "同盟势力" },
  "expeditionRegions.regionPay": { en: "Base pay", ko: "기본 보상", ja: "基本報酬", zh: "基础奖励" },
  "expeditionRegions.snsPerHundredPower": {
    en: "Pay for 100 power",
    ko: "전투력 100당 보상",
    ja: "パワー100の報酬",
    zh: "每 100 战力的奖励",
  },
} satisfies Labels;

export const expeditionProblems = {
  ally_is_native: {
    en: "The ally must differ from the region's own faction.",
    ko: "동맹 세력은 지역의 세력과 달라야 합니다.",
    ja: "同盟勢力は地域の勢力と別にしてください。",
    zh: "同盟势力不能与本地势力相同。",
  },
} satisfies Messages<ProblemOf<"expedition">>;
