import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const expeditionParts = {
  expedition: { en: "The expedition under way", ko: "진행 중인 원정", ja: "進行中の遠征", zh: "进行中的远征" },
} satisfies Messages<PartOf<"expedition">>;
