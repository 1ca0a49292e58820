import type { Messages } from "../translate.ts";

export const heistFieldNames = {
  heistFirstGuards: {
    en: "Guards at the first vault",
    ko: "첫 금고의 경비병 수",
    ja: "最初の金庫の警備兵数",
    zh: "第一个金库的守卫数",
  },
  heistLastGuards: {
    en: "Guards at the last vault",
    ko: "마지막 금고의 경비병 수",
    ja: "最後の金庫の警備兵数",
    zh: "最后一个金库的守卫数",
  },
  heistSight: {
    en: "Squares that a guard sees",
    ko: "경비병의 시야(칸)",
    ja: "警備兵の視界（マス）",
    zh: "守卫的视野（格）",
  },
  heistWalls: { en: "Most walls in a room", ko: "방의 최대 벽 수", ja: "部屋の壁の最大数", zh: "房间内墙的上限" },
  heistForecasts: {
    en: "Vaults that show the guards' next look",
    ko: "다음 시야를 보여 주는 금고 수",
    ja: "次の視界を表示する金庫数",
    zh: "显示下一步视野的金库数",
  },
} satisfies Messages;
