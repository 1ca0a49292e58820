import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const dailiesReasons = {
  patrol: { en: "Patrol", ko: "순찰", ja: "パトロール", zh: "巡逻" },
  mission: { en: "Daily mission", ko: "일일 미션", ja: "デイリーミッション", zh: "每日任务" },
  attendance: { en: "Attendance", ko: "출석", ja: "ログインボーナス", zh: "签到" },
} satisfies Messages<ReasonOf<"dailies">>;
