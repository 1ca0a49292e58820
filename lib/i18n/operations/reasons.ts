import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const operationsReasons = {
  operationStake: { en: "Operation stake", ko: "작전 투입 비용", ja: "作戦の出撃費", zh: "行动投入" },
  operationRecovery: { en: "Recovery bonus", ko: "회수 보너스", ja: "回収ボーナス", zh: "回收奖励" },
  operationBoss: { en: "Region boss", ko: "지역 보스", ja: "地域ボス", zh: "区域首领" },
} satisfies Messages<ReasonOf<"operations">>;
