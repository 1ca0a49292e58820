import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const growthRefusals = {
  hero_full: {
    en: "This hero is not hungry. Nothing was charged.",
    ko: "이 영웅은 배가 고프지 않습니다. 결제하지 않았습니다.",
    ja: "このヒーローは満腹です。SNSは消費していません。",
    zh: "这位英雄不饿，未扣费。",
  },
  hero_content: {
    en: "This hero could not be happier. Nothing was charged.",
    ko: "이 영웅은 이미 가장 행복합니다. 결제하지 않았습니다.",
    ja: "このヒーローはもう最高にごきげんです。SNSは消費していません。",
    zh: "这位英雄已经非常开心，未扣费。",
  },
  hero_rested: {
    en: "This hero is fully rested.",
    ko: "이 영웅은 충분히 쉬었습니다.",
    ja: "このヒーローは十分に休んでいます。",
    zh: "这位英雄已休息充足。",
  },
  hero_mastered: {
    en: "This hero is at the highest level.",
    ko: "이 영웅은 최고 레벨입니다.",
    ja: "このヒーローは最高レベルです。",
    zh: "这位英雄已达到最高等级。",
  },
  hero_tired: {
    en: "This hero is too tired, and needs rest first.",
    ko: "영웅이 너무 지쳤습니다. 먼저 쉬게 해 주세요.",
    ja: "疲れすぎています。先に休ませてください。",
    zh: "英雄太累了，请先休息。",
  },
  hero_hungry: {
    en: "This hero is too hungry, and needs food first.",
    ko: "영웅이 너무 배고픕니다. 먼저 밥을 주세요.",
    ja: "お腹がすきすぎています。先に食事をあげてください。",
    zh: "英雄太饿了，请先喂食。",
  },
  care_limit: {
    en: "This hero has done enough of that for today.",
    ko: "이 영웅은 오늘 할 만큼 했습니다.",
    ja: "このヒーローは今日の回数を使い切りました。",
    zh: "这位英雄今天的次数已用完。",
  },
  stale_price: {
    en: "The price has changed, and nothing was charged. It is now {price} SNS.",
    ko: "가격이 바뀌어 결제하지 않았습니다. 현재 가격은 {price} SNS입니다.",
    ja: "価格が変わったため、SNSは消費していません。現在は{price} SNSです。",
    zh: "价格已变动，未扣费。现价为 {price} SNS。",
  },
} satisfies Messages<RefusalOf<"growth">>;
