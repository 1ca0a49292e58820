import type { Messages } from "../translate.ts";

export const inboxMessages = {
  needsAccount: {
    en: "News and gifts from the team arrive here. Mail needs an account, because a guest's game lives only in this browser.",
    ko: "운영팀의 소식과 선물이 이곳에 도착합니다. 게스트의 게임은 이 브라우저에만 저장되므로, 우편을 받으려면 계정이 필요합니다.",
    ja: "運営からのお知らせやプレゼントがここに届きます。ゲストのデータはこのブラウザにしかないため、受け取りにはアカウントが必要です。",
    zh: "运营团队的消息和礼物会送到这里。游客的进度只保存在此浏览器中，因此接收邮件需要账号。",
  },
  empty: { en: "No mail yet.", ko: "받은 우편이 없습니다.", ja: "メールはまだありません。", zh: "暂无邮件。" },
  attached: { en: "Attached", ko: "첨부", ja: "添付", zh: "附件" },
  claim: { en: "Claim", ko: "받기", ja: "受け取る", zh: "领取" },
  claimed: { en: "Claimed", ko: "수령 완료", ja: "受け取り済み", zh: "已领取" },
  markRead: { en: "Mark as read", ko: "읽음으로 표시", ja: "既読にする", zh: "标为已读" },
  read: { en: "Read", ko: "읽음", ja: "既読", zh: "已读" },
  expires: { en: "Expires {moment}", ko: "{moment} 만료", ja: "期限：{moment}", zh: "{moment} 到期" },
  older: { en: "Show older mail", ko: "이전 우편 보기", ja: "以前のメールを表示", zh: "显示更早的邮件" },
} satisfies Messages;
