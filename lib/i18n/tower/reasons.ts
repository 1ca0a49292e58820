import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const towerReasons = {
  tower: { en: "Tower of Trials", ko: "시련의 탑", ja: "試練の塔", zh: "试炼之塔" },
} satisfies Messages<ReasonOf<"tower">>;
