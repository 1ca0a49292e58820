import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const minigamesParts = {
  bests: {
    en: "{count|# minigame best|# minigame bests}",
    ko: "미니게임 최고 기록: {count}",
    ja: "ミニゲームの自己ベスト：{count}",
    zh: "小游戏最佳纪录：{count}",
  },
  minigame: { en: "Unfinished minigames", ko: "끝내지 않은 미니게임", ja: "途中のミニゲーム", zh: "未完成的小游戏" },
} satisfies Messages<PartOf<"minigames">>;
