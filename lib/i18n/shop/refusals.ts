import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const shopRefusals = {
  unknown_pack: {
    en: "That pack is not on sale.",
    ko: "판매 중인 팩이 아닙니다.",
    ja: "そのパックは販売されていません。",
    zh: "该卡包未在销售。",
  },
  daily_limit: {
    en: "That would pass today's limit. Left today: {left}.",
    ko: "오늘의 한도를 넘습니다. 남은 횟수: {left}",
    ja: "本日の上限を超えます。残り：{left}",
    zh: "将超出今日上限。今日剩余：{left}",
  },
  stale_terms: {
    en: "This pack's price or odds have changed, and nothing was charged. It now costs {price} SNS, or {tenPrice} for ten.",
    ko: "팩의 가격이나 확률이 바뀌어 결제하지 않았습니다. 현재 가격은 1회 {price} SNS, 10회 {tenPrice} SNS입니다.",
    ja: "パックの価格または確率が変わったため、SNSは消費されていません。現在は1回{price} SNS、10連{tenPrice} SNSです。",
    zh: "该卡包的价格或概率已变更，本次未扣费。现价为单抽 {price} SNS，十连 {tenPrice} SNS。",
  },
} satisfies Messages<RefusalOf<"shop">>;
