import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const raidRefusals = {
  unknown_boss: {
    en: "This boss cannot be fought now.",
    ko: "지금은 이 보스와 싸울 수 없습니다.",
    ja: "このボスとは現在戦えません。",
    zh: "目前无法挑战该首领。",
  },
  boss_slain_today: {
    en: "You have slain this boss today. It returns tomorrow.",
    ko: "오늘 이미 토벌한 보스입니다. 내일 돌아옵니다.",
    ja: "このボスは本日討伐済みです。明日復活します。",
    zh: "今天已讨伐该首领，它将于明天归来。",
  },
  raid_attempts_spent: {
    en: "You have used today's raid attempts.",
    ko: "오늘의 레이드 도전 횟수를 모두 사용했습니다.",
    ja: "本日のレイド挑戦回数を使い切りました。",
    zh: "今日的讨伐次数已用完。",
  },
} satisfies Messages<RefusalOf<"raid">>;
