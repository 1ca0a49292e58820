import type { Messages } from "../translate.ts";

export const jumperFieldNames = {
  jumperSeconds: { en: "Length in seconds", ko: "코스 길이(초)", ja: "コースの長さ（秒）", zh: "赛道时长（秒）" },
  jumperFirstSpeed: { en: "Speed at the start", ko: "시작 속도", ja: "開始時の速さ", zh: "起始速度" },
  jumperLastSpeed: { en: "Speed at the finish", ko: "도착 시 속도", ja: "ゴール時の速さ", zh: "终点速度" },
  jumperFirstRestMs: {
    en: "Least rest between obstacles at the start (ms)",
    ko: "시작 시 장애물 사이 최소 여유(ms)",
    ja: "開始時の障害物間の最小余裕（ms）",
    zh: "开始时障碍间的最短间歇（毫秒）",
  },
  jumperLastRestMs: {
    en: "Least rest between obstacles at the finish (ms)",
    ko: "도착 시 장애물 사이 최소 여유(ms)",
    ja: "ゴール時の障害物間の最小余裕（ms）",
    zh: "终点处障碍间的最短间歇（毫秒）",
  },
} satisfies Messages;
