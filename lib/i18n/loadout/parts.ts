import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const loadoutParts = {
  loadout: {
    en: "{count|# loadout item|# loadout items}",
    ko: "로드아웃 아이템: {count}",
    ja: "ロードアウトのアイテム：{count}",
    zh: "配装物品：{count}",
  },
  skills: {
    en: "The loadout's choice of skills",
    ko: "로드아웃의 스킬 선택",
    ja: "ロードアウトのスキル選択",
    zh: "配装的技能选择",
  },
} satisfies Messages<PartOf<"loadout">>;
