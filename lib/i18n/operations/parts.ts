import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const operationsParts = {
  regions: {
    en: "{count|# conquered region|# conquered regions}",
    ko: "정복한 지역: {count}",
    ja: "制圧した地域：{count}",
    zh: "已征服的区域：{count}",
  },
  stake: {
    en: "The running operation's stake: {count} SNS",
    ko: "진행 중인 작전의 계약금: {count} SNS",
    ja: "進行中の作戦の契約金：{count} SNS",
    zh: "进行中行动的押金：{count} SNS",
  },
  operation: {
    en: "The running operation and its finds",
    ko: "진행 중인 작전과 그 전리품",
    ja: "進行中の作戦とその戦利品",
    zh: "进行中的行动及其战利品",
  },
  operationRecords: { en: "Operation rankings", ko: "작전 랭킹", ja: "作戦のランキング", zh: "行动排名" },
} satisfies Messages<PartOf<"operations">>;
