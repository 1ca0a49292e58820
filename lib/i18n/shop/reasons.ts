import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const shopReasons = {
  pull: { en: "Pack pull", ko: "팩 뽑기", ja: "パック購入", zh: "抽取卡包" },
} satisfies Messages<ReasonOf<"shop">>;
