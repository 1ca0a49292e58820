import type { ProblemOf } from "../../game/kernel/definition.ts";
import type { Labels } from "../label.ts";
import type { Messages } from "../translate.ts";

export const walletLabels = {
  economy: { en: "Economy", ko: "경제", ja: "経済", zh: "经济" },
  "economy.startingBalance": { en: "Starting balance", ko: "시작 잔액", ja: "初期残高", zh: "初始余额" },
  "economy.startingCards": { en: "Starting cards", ko: "시작 카드", ja: "初期カード", zh: "初始卡牌" },
  "economy.dayOffsetMinutes": {
    en: "The day's time zone (minutes ahead of UTC)",
    ko: "하루 기준 시간대 (UTC보다 빠른 분)",
    ja: "日付の基準（UTCとの差・分）",
    zh: "每日重置时区（早于 UTC 的分钟数）",
  },
} satisfies Labels;

export const walletProblems = {
  day_moves: {
    en: "Moving the day's start can reset today's limits and rewards early for everyone. A rollback does not move it back.",
    ko: "하루의 시작을 옮기면 모든 플레이어의 오늘 한도와 보상이 일찍 초기화될 수 있습니다. 롤백해도 되돌아가지 않습니다.",
    ja: "1日の開始を動かすと、全員の今日の上限と報酬が早くリセットされることがあります。ロールバックしても元に戻りません。",
    zh: "更改每日起点可能让所有人今天的上限和奖励提前重置。回滚不会将其改回。",
  },
} satisfies Messages<ProblemOf<"wallet">>;
