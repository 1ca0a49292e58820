import type { Labels } from "../label.ts";

export const gearLabels = {
  gear: { en: "Equipment", ko: "장비", ja: "装備", zh: "装备" },
  "gear.slot": { en: "Slot", ko: "부위", ja: "部位", zh: "部位" },
  "gear.slot.necklace": { en: "Necklace", ko: "목걸이", ja: "首飾り", zh: "项链" },
  "gear.slot.ring": { en: "Ring", ko: "반지", ja: "指輪", zh: "戒指" },
  "gear.slot.boots": { en: "Boots", ko: "부츠", ja: "ブーツ", zh: "靴子" },
  "gear.bonus": { en: "Bonus", ko: "보너스", ja: "ボーナス", zh: "加成" },

  gearPack: { en: "Gear pack", ko: "장비 팩", ja: "装備パック", zh: "装备包" },
  "gearPack.onSale": { en: "On sale", ko: "판매 중", ja: "販売中", zh: "销售中" },
} satisfies Labels;
