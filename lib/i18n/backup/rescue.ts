import type { Messages } from "../translate.ts";

export const rescueMessages = {
  rescue: { en: "Rescue my save", ko: "저장 데이터 복구", ja: "セーブデータを救出", zh: "抢救存档" },
} satisfies Messages;
