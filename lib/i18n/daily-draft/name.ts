import type { Localized } from "../../game/kernel/locale.ts";

export const dailyDraftName: Localized = {
  en: "Daily Draft",
  ko: "데일리 드래프트",
  ja: "デイリードラフト",
  zh: "每日轮抽",
};
