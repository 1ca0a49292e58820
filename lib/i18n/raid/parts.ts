import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const raidParts = {
  kills: {
    en: "{count|# raid boss|# raid bosses} slain",
    ko: "레이드 보스 처치: {count}",
    ja: "レイドボスの討伐数：{count}",
    zh: "首领击杀数：{count}",
  },
  wounds: {
    en: "{count|# wounded raid boss|# wounded raid bosses}",
    ko: "피해를 입힌 레이드 보스: {count}",
    ja: "ダメージを与えたレイドボス：{count}",
    zh: "已受伤的首领：{count}",
  },
} satisfies Messages<PartOf<"raid">>;
