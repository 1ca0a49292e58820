import type { Messages } from "../translate.ts";

export const bannerMessages = {
  pickUp: { en: "Pick-up", ko: "픽업", ja: "ピックアップ", zh: "概率提升" },
  share: {
    en: "{name}: {share}% of its rarity",
    ko: "{name}: 해당 등급 중 {share}%",
    ja: "{name}：同レア度の{share}%",
    zh: "{name}：占同稀有度的 {share}%",
  },
  inPack: { en: "In the {pack}", ko: "{pack}에서 등장", ja: "{pack}から登場", zh: "出自{pack}" },
  until: { en: "Until {date}", ko: "{date}까지", ja: "{date}まで", zh: "截至 {date}" },
} satisfies Messages;
