import type { Labels } from "../label.ts";

export const liveLabels = {
  liveBattles: { en: "Live battles", ko: "실시간 대전", ja: "ライブ対戦", zh: "实时对战" },
  "liveBattles.liveTurnSeconds": {
    en: "Seconds for a turn",
    ko: "한 턴의 제한 시간(초)",
    ja: "1ターンの制限時間（秒）",
    zh: "每回合时限（秒）",
  },
  "liveBattles.liveGuestTurnSeconds": {
    en: "Seconds for a turn when a guest plays",
    ko: "게스트가 참가할 때 한 턴의 제한 시간(초)",
    ja: "ゲスト参加時の1ターンの制限時間（秒）",
    zh: "游客参战时每回合时限（秒）",
  },
  "liveBattles.liveSeatHours": {
    en: "Hours that a guest can come back for a result",
    ko: "게스트가 결과를 다시 볼 수 있는 시간(시간)",
    ja: "ゲストが結果を見に戻れる時間（時間）",
    zh: "游客可返回查看结果的时间（小时）",
  },
  "liveBattles.liveWidenSeconds": {
    en: "Seconds in the queue before wider gaps are accepted",
    ko: "매칭 범위가 넓어지는 대기 시간(초)",
    ja: "マッチング範囲が広がるまでの待ち時間（秒）",
    zh: "匹配范围每次扩大前的等待时间（秒）",
  },
  "liveBattles.liveInvitationMinutes": {
    en: "Minutes that an invitation stays open",
    ko: "초대 유효 시간(분)",
    ja: "招待の有効時間（分）",
    zh: "邀请有效时间（分钟）",
  },
  "liveBattles.liveAbortsExcused": {
    en: "Aborts that a player may cause without a queue delay",
    ko: "매칭 제한 없이 허용하는 대전 무효 횟수",
    ja: "マッチング制限なしで許容する対戦中止の回数",
    zh: "不受匹配限制的对战中止次数",
  },
  "liveBattles.liveAbortDelaySeconds": {
    en: "Seconds of the first queue delay, doubled by each further abort",
    ko: "첫 매칭 제한 시간(초, 무효가 반복될 때마다 2배)",
    ja: "最初のマッチング制限（秒、中止のたびに2倍）",
    zh: "首次匹配限制时长（秒，每多中止一次翻倍）",
  },
  "liveBattles.liveAbortLongestMinutes": {
    en: "Minutes of the longest queue delay",
    ko: "최대 매칭 제한 시간(분)",
    ja: "マッチング制限の上限（分）",
    zh: "匹配限制最长时长（分钟）",
  },
  "liveBattles.liveAbortMemoryHours": {
    en: "Hours until an abort is forgiven",
    ko: "대전 무효 기록이 사라지는 시간(시간)",
    ja: "対戦中止の記録が消えるまでの時間（時間）",
    zh: "中止记录的保留时间（小时）",
  },
  "liveBattles.liveEmotesPerBattle": {
    en: "Emotes that a player may send in a battle (0 turns them off)",
    ko: "배틀마다 보낼 수 있는 감정 표현 수(0이면 사용 안 함)",
    ja: "1バトルで送れるエモートの数（0で無効）",
    zh: "每场对战可发送的表情数（0 为关闭）",
  },
  "liveBattles.liveEmoteSeconds": {
    en: "Seconds between a player's emotes",
    ko: "감정 표현 사이의 간격(초)",
    ja: "エモートの送信間隔（秒）",
    zh: "两次表情的间隔（秒）",
  },
} satisfies Labels;
