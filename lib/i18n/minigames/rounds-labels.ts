import type { Messages } from "../translate.ts";

export const roundsFieldNames = {
  roundsSeconds: { en: "Length in seconds", ko: "제한 시간(초)", ja: "制限時間（秒）", zh: "时长（秒）" },
  roundsCount: { en: "Puzzles in a game", ko: "한 판의 퍼즐 수", ja: "1ゲームの問題数", zh: "每局关卡数" },
  roundsLives: { en: "Lives", ko: "목숨", ja: "ライフ", zh: "生命数" },
} satisfies Messages;
