import type { Messages } from "./translate.ts";

export const oddsMessages = {
  intro: {
    en: "These figures are computed from the same tables that decide every draw.",
    ko: "이 수치는 실제 뽑기에 쓰이는 바로 그 표에서 계산합니다.",
    ja: "この数値は、実際の抽選に使われる表そのものから計算しています。",
    zh: "以下数值直接由决定每次抽卡的同一份数据表计算得出。",
  },
  explain: {
    en: "“Base” is the chance on one draw. “Effective” is the long-run rate, with pity counted in.",
    ko: "“기본”은 1회 뽑기의 확률이고, “실효”는 천장을 포함한 장기 평균 확률입니다.",
    ja: "「基本」は1回の抽選の確率、「実質」は天井を含めた長期的な割合です。",
    zh: "“基础”是单次抽取的概率，“综合”是计入保底后的长期概率。",
  },
  version: {
    en: "Config version {version}",
    ko: "설정 버전 {version}",
    ja: "設定バージョン {version}",
    zh: "配置版本 {version}",
  },
  price: {
    en: "{price} SNS a draw, {tenPrice} for ten.",
    ko: "1회 {price} SNS, 10회 {tenPrice} SNS.",
    ja: "1回{price} SNS、10連{tenPrice} SNS。",
    zh: "单抽 {price} SNS，十连 {tenPrice} SNS。",
  },
  dailyLimit: {
    en: "At most {limit} draws a day.",
    ko: "하루 최대 {limit}회.",
    ja: "1日{limit}回まで。",
    zh: "每天最多 {limit} 抽。",
  },
  pityRule: {
    en: "Pity: if draw {limit} in a row would be below {rarity}, it becomes {rarity}. Any card of {rarity} or better resets this pack's count, also within a ten-pull.",
    ko: "천장: {limit}회 연속으로 {rarity} 미만이면 그 마지막 뽑기가 {rarity} 등급이 됩니다. {rarity} 이상이 나오면 10회 뽑기 도중에도 이 팩의 횟수가 초기화됩니다.",
    ja: "天井：{limit}回連続で{rarity}未満になる場合、その回は{rarity}になります。{rarity}以上が出ると、10連の途中でもこのパックのカウントは0に戻ります。",
    zh: "保底：若连续第 {limit} 抽仍低于{rarity}，该抽将提升为{rarity}。抽到{rarity}或以上即重置本卡包的计数，十连途中同样如此。",
  },
  rarity: { en: "Rarity", ko: "등급", ja: "レア度", zh: "稀有度" },
  card: { en: "Card", ko: "카드", ja: "カード", zh: "卡牌" },
  base: { en: "Base", ko: "기본", ja: "基本", zh: "基础" },
  effective: { en: "Effective", ko: "실효", ja: "実質", zh: "综合" },
  everyCard: {
    en: "Every card ({count})",
    ko: "카드별 확률 ({count})",
    ja: "カード別 ({count})",
    zh: "每张卡牌（{count}）",
  },
} satisfies Messages;
