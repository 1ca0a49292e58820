import type { Messages } from "../translate.ts";

/** What shows on other pages than the friends' own. */
export const friendNewsMessages = {
  invites: { en: "invites you", ko: "대전 초대", ja: "対戦の招待", zh: "邀请你对战" },
  join: { en: "Join", ko: "참가", ja: "参加", zh: "加入" },
  notNow: { en: "Not now", ko: "나중에", ja: "あとで", zh: "暂不" },
  requests: {
    en: "{count|# new friend request|# new friend requests}",
    ko: "새 친구 요청 {count}건",
    ja: "新しいフレンド申請が{count}件",
    zh: "{count} 条新的好友申请",
  },
  waiting: {
    en: "{name} is invited, and is told on whatever page they have open.",
    ko: "{name} 님을 초대했습니다. 어느 화면에 있든 알림이 표시됩니다.",
    ja: "{name}さんを招待しました。どの画面にいてもお知らせが出ます。",
    zh: "已邀请 {name}，无论对方在哪个页面都会看到通知。",
  },
  declined: {
    en: "Your friend cannot play right now.",
    ko: "친구가 지금은 대전할 수 없습니다.",
    ja: "フレンドは今は対戦できません。",
    zh: "好友现在无法对战。",
  },
  goBack: { en: "Back to your friends", ko: "친구 화면으로 돌아가기", ja: "フレンド画面に戻る", zh: "返回好友页" },
} satisfies Messages;

/** The button that asks, by where the two stand. */
export const relationNames = {
  none: { en: "Add friend", ko: "친구 추가", ja: "フレンド申請", zh: "加为好友" },
  sent: { en: "Request sent", ko: "요청 보냄", ja: "申請済み", zh: "已发送申请" },
  received: { en: "Accept friend", ko: "친구 수락", ja: "フレンド承認", zh: "接受好友" },
  friends: { en: "You are friends", ko: "친구입니다", ja: "フレンドです", zh: "已是好友" },
} satisfies Messages;
