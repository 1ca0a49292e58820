import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const gearRefusals = {
  wrong_slot: {
    en: "That gear does not fit this slot.",
    ko: "이 칸에 맞지 않는 장비입니다.",
    ja: "この枠には装備できません。",
    zh: "该装备不适用于此栏位。",
  },
  gear_missing: {
    en: "That gear is no longer there. Choose again.",
    ko: "그 장비가 더는 그 자리에 없습니다. 다시 선택해 주세요.",
    ja: "その装備はもうそこにありません。選び直してください。",
    zh: "该装备已不在原处，请重新选择。",
  },
} satisfies Messages<RefusalOf<"gear">>;
