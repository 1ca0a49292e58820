import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const expeditionReasons = {
  expedition: { en: "Expedition", ko: "원정대", ja: "遠征", zh: "远征" },
} satisfies Messages<ReasonOf<"expedition">>;
