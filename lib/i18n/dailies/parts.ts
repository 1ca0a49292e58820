import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const dailiesParts = {
  missions: {
    en: "{count|# unclaimed mission|# unclaimed missions}",
    ko: "보상을 받지 않은 미션: {count}",
    ja: "未受取のミッション：{count}",
    zh: "未领取的任务：{count}",
  },
  attendance: {
    en: "{count|# day|# days} attended",
    ko: "출석 일수: {count}",
    ja: "ログイン日数：{count}",
    zh: "签到天数：{count}",
  },
  patrol: {
    en: "{count|# unclaimed patrol minute|# unclaimed patrol minutes}",
    ko: "받지 않은 순찰 시간(분): {count}",
    ja: "未受取の巡回時間（分）：{count}",
    zh: "未领取的巡逻分钟数：{count}",
  },
} satisfies Messages<PartOf<"dailies">>;
