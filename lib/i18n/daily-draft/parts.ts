import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const dailyDraftParts = {
  draft: {
    en: "The guests' Daily Draft (an account has its own try, at the ranked one)",
    ko: "게스트용 데일리 드래프트(계정에는 순위가 매겨지는 도전 기회가 따로 있습니다)",
    ja: "ゲスト用デイリードラフト（アカウントにはランキング対象の挑戦権が別にあります）",
    zh: "游客版每日轮抽（账号另有一次计入排行的机会）",
  },
} satisfies Messages<PartOf<"dailyDraft">>;
