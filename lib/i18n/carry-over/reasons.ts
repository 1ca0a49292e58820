import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const carryOverReasons = {
  carry: { en: "Guest game carried over", ko: "게스트 게임 가져오기", ja: "ゲストからの引き継ぎ", zh: "继承游客进度" },
} satisfies Messages<ReasonOf<"carryOver">>;
