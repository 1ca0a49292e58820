import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const minigamesReasons = {
  minigame: { en: "Minigame", ko: "미니게임", ja: "ミニゲーム", zh: "小游戏" },
  slot: { en: "Card Slot", ko: "카드슬롯", ja: "カードスロット", zh: "卡牌转轮" },
} satisfies Messages<ReasonOf<"minigames">>;
