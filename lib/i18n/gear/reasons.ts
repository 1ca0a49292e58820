import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const gearReasons = {
  gearPack: { en: "Gear pack", ko: "장비 팩", ja: "装備パック", zh: "装备包" },
} satisfies Messages<ReasonOf<"gear">>;
