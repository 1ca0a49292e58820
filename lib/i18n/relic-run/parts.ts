import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const relicRunParts = {
  relicRuns: {
    en: "{count|# finished Relic Run|# finished Relic Runs}",
    ko: "끝낸 렐릭 런: {count}",
    ja: "終えたレリックラン：{count}",
    zh: "已结束的遗物之旅：{count}",
  },
  relicRun: {
    en: "The Relic Run under way",
    ko: "진행 중인 렐릭 런",
    ja: "進行中のレリックラン",
    zh: "进行中的遗物之旅",
  },
} satisfies Messages<PartOf<"relicRun">>;
