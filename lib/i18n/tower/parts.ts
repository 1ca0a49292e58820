import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const towerParts = {
  tower: {
    en: "{count|# tower floor|# tower floors} climbed",
    ko: "오른 탑 층수: {count}",
    ja: "登った塔の階数：{count}",
    zh: "已攀登的塔层数：{count}",
  },
  towerRank: { en: "The tower's ranking", ko: "탑 랭킹", ja: "塔のランキング", zh: "试炼之塔排名" },
} satisfies Messages<PartOf<"tower">>;
