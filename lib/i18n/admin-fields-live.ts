import type { LiveProblem } from "../game/live/codes.ts";
import type { Messages } from "./translate.ts";

export const liveFieldNames = {
  liveBattles: { en: "Live battles", ko: "실시간 대전", ja: "ライブ対戦", zh: "实时对战" },
  liveTurnSeconds: {
    en: "Seconds for a turn",
    ko: "한 턴의 제한 시간(초)",
    ja: "1ターンの制限時間（秒）",
    zh: "每回合时限（秒）",
  },
  liveWidenSeconds: {
    en: "Seconds in the queue before wider gaps are accepted",
    ko: "매칭 범위가 넓어지는 대기 시간(초)",
    ja: "マッチング範囲が広がるまでの待ち時間（秒）",
    zh: "匹配范围每次扩大前的等待时间（秒）",
  },
  liveInvitationMinutes: {
    en: "Minutes that an invitation stays open",
    ko: "초대 유효 시간(분)",
    ja: "招待の有効時間（分）",
    zh: "邀请有效时间（分钟）",
  },
} satisfies Messages;

export const liveProblems = {} satisfies Messages<LiveProblem>;
