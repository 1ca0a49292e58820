import type { Labels } from "../label.ts";

export const collectionLabels = {
  workshop: { en: "Dismantling and fusion", ko: "분해와 합성", ja: "分解と合成", zh: "分解与合成" },
  "workshop.dismantlePay": {
    en: "Pay for dismantling one",
    ko: "1장 분해 보상",
    ja: "1枚の分解報酬",
    zh: "分解一张的收益",
  },
  "workshop.fusionFee": { en: "Fee for fusing three", ko: "3장 합성 비용", ja: "3枚の合成費用", zh: "合成三张的费用" },
} satisfies Labels;
