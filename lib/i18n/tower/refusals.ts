import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const towerRefusals = {
  wrong_tower_floor: {
    en: "Floors are climbed in a row. Your next is floor {floor}.",
    ko: "탑은 한 층씩 차례로 오릅니다. 다음은 {floor}층입니다.",
    ja: "塔は1階ずつ上ります。次は{floor}階です。",
    zh: "必须逐层攀登，你的下一层是第 {floor} 层。",
  },
} satisfies Messages<RefusalOf<"tower">>;
