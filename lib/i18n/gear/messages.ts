import type { Messages } from "../translate.ts";

export const slotNames = {
  0: { en: "Necklace", ko: "목걸이", ja: "首飾り", zh: "项链" },
  1: { en: "Ring 1", ko: "반지 1", ja: "指輪1", zh: "戒指 1" },
  2: { en: "Ring 2", ko: "반지 2", ja: "指輪2", zh: "戒指 2" },
  3: { en: "Boots", ko: "부츠", ja: "ブーツ", zh: "靴子" },
} satisfies Messages;

export const gearMessages = {
  pack: { en: "Gear Pack", ko: "장비 팩", ja: "装備パック", zh: "装备包" },
  pitch: {
    en: "A necklace, ring or boots. Each raises one side of the hero who wears it.",
    ko: "목걸이, 반지, 부츠 중 하나. 착용한 영웅의 한 면을 올려 줍니다.",
    ja: "首飾り・指輪・ブーツのいずれか。装備したヒーローの1辺が上がります。",
    zh: "项链、戒指或靴子，可提升佩戴英雄的一条边。",
  },
  results: { en: "Your gear", ko: "획득한 장비", ja: "獲得した装備", zh: "获得的装备" },
  toHeroes: { en: "Equip a hero", ko: "영웅에게 장착", ja: "ヒーローに装備", zh: "为英雄装备" },
  empty: { en: "Empty", ko: "비어 있음", ja: "なし", zh: "空" },
  spare: { en: "Spare ×{count}", ko: "여분 ×{count}", ja: "予備 ×{count}", zh: "闲置 ×{count}" },
  takeFrom: {
    en: "Take from {name} ({slot})",
    ko: "{name}({slot})에게서 가져오기",
    ja: "{name}（{slot}）から付け替え",
    zh: "从{name}（{slot}）取下",
  },
  unequip: { en: "Take off", ko: "해제", ja: "外す", zh: "卸下" },
  noneFits: {
    en: "You have no other gear for this slot.",
    ko: "이 칸에 맞는 다른 장비가 없습니다.",
    ja: "この枠に合う装備は他にありません。",
    zh: "没有其他适用于此栏位的装备。",
  },
  item: { en: "Item", ko: "장비", ja: "装備", zh: "装备" },
  grade: { en: "Bonus", ko: "보너스", ja: "ボーナス", zh: "加成" },
  chance: { en: "Chance", ko: "확률", ja: "確率", zh: "概率" },
  drawRule: {
    en: "Each draw rolls a bonus, then one of its items with equal chances. This pack has no pity.",
    ko: "뽑을 때마다 보너스를 먼저 정하고, 그 안에서 같은 확률로 장비를 고릅니다. 이 팩에는 천장이 없습니다.",
    ja: "毎回まずボーナスを抽選し、その中から等確率で装備を選びます。このパックに天井はありません。",
    zh: "每次先抽取加成档位，再在该档位中等概率抽取装备。此包没有保底。",
  },
  pool: { en: "+{bonus} items", ko: "+{bonus} 장비 목록", ja: "+{bonus}の装備", zh: "+{bonus} 装备列表" },
} satisfies Messages;
