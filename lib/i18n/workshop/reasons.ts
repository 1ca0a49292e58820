import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const workshopReasons = {
  dismantle: { en: "Dismantling", ko: "분해", ja: "分解", zh: "分解" },
  fusion: { en: "Fusion", ko: "합성", ja: "合成", zh: "合成" },
} satisfies Messages<ReasonOf<"workshop">>;
