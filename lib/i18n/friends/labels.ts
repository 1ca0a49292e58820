import type { Labels } from "../label.ts";

export const friendsLabels = {
  friends: { en: "Friends", ko: "친구", ja: "フレンド", zh: "好友" },
  "friends.mostFriends": {
    en: "Friends that one player can have",
    ko: "1인당 최대 친구 수",
    ja: "1人が持てるフレンド数",
    zh: "每人的好友上限",
    hint: {
      en: "Requests that they have sent count too. Lowering it ends no friendship.",
      ko: "보낸 요청도 포함됩니다. 값을 낮춰도 기존 친구 관계는 유지됩니다.",
      ja: "送信中の申請も数えます。下げても今のフレンドは解除されません。",
      zh: "已发出的申请也计算在内。调低不会解除现有好友。",
    },
  },
  "friends.requestsPerDay": {
    en: "Friend requests by one player in 24 hours",
    ko: "1인당 24시간 친구 요청 횟수",
    ja: "1人が24時間に送れるフレンド申請数",
    zh: "每人 24 小时内的好友申请次数",
  },
  "friends.requestDays": {
    en: "Days that a friend request lasts",
    ko: "친구 요청 유효 기간(일)",
    ja: "フレンド申請の有効日数",
    zh: "好友申请的有效天数",
    hint: {
      en: "Whoever declines one hears nothing more from its sender until it has run out.",
      ko: "요청을 거절하면 기간이 끝날 때까지 같은 사람의 요청을 다시 받지 않습니다.",
      ja: "申請を断ると、期限が切れるまで同じ相手からの申請は届きません。",
      zh: "拒绝申请后，在其过期前不会再收到同一人的申请。",
    },
  },
  "friends.quietMinutes": {
    en: "Minutes before a friend who declined can be invited again",
    ko: "초대를 거절한 친구를 다시 초대하기까지의 시간(분)",
    ja: "招待を断ったフレンドを再び招待できるまでの分数",
    zh: "好友拒绝后可再次邀请的间隔（分钟）",
  },
} satisfies Labels;
