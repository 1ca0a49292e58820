import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const loadoutReasons = {
  supplies: { en: "Operation supplies", ko: "작전 보급", ja: "作戦の補給", zh: "行动补给" },
  lootSale: { en: "Loot sold", ko: "전리품 판매", ja: "戦利品の売却", zh: "出售战利品" },
} satisfies Messages<ReasonOf<"loadout">>;
