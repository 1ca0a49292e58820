import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const skinsReasons = {
  skin: { en: "Skin", ko: "스킨", ja: "スキン", zh: "皮肤" },
} satisfies Messages<ReasonOf<"skins">>;
