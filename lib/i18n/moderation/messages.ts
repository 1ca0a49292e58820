import type { ReportKind } from "../../game/systems/moderation/report-kinds.ts";
import type { Messages } from "../translate.ts";

export const moderationMessages = {
  open: {
    en: "Report or block {name}",
    ko: "{name} 신고 또는 차단",
    ja: "{name}を通報・ブロック",
    zh: "举报或屏蔽 {name}",
  },
  title: { en: "Report or block", ko: "신고 또는 차단", ja: "通報・ブロック", zh: "举报或屏蔽" },
  kind: { en: "What is wrong?", ko: "어떤 문제인가요?", ja: "どんな問題ですか？", zh: "有什么问题？" },
  note: { en: "Details (optional)", ko: "자세한 내용 (선택)", ja: "詳細（任意）", zh: "详情（选填）" },
  anonymous: {
    en: "Staff read your report. The player is never told who sent it.",
    ko: "운영진이 신고를 확인합니다. 상대는 누가 신고했는지 알 수 없습니다.",
    ja: "通報は運営が確認します。誰が送ったかは相手に伝わりません。",
    zh: "工作人员会查看举报，对方不会知道是谁举报的。",
  },
  report: { en: "Send report", ko: "신고하기", ja: "通報する", zh: "提交举报" },
  reported: {
    en: "Thank you. Staff have your report.",
    ko: "감사합니다. 신고가 접수되었습니다.",
    ja: "ありがとうございます。通報を受け付けました。",
    zh: "谢谢，已收到你的举报。",
  },
  block: { en: "Block", ko: "차단", ja: "ブロック", zh: "屏蔽" },
  blockTerms: {
    en: "If you block them, you will not be paired or be friends, and their name is hidden from you. They are not told. A running battle goes on.",
    ko: "차단하면 서로 매칭되지 않고 친구 관계도 끊기며 상대의 이름이 가려집니다. 상대에게는 알리지 않으며, 진행 중인 배틀은 계속됩니다.",
    ja: "ブロックすると互いにマッチしなくなり、フレンドも解除され、相手の名前も表示されません。相手には通知されず、進行中のバトルは続きます。",
    zh: "屏蔽后，你们不会再被匹配，也不再是好友，对方的名字也会对你隐藏。对方不会收到通知，进行中的对战会继续。",
  },
  blocked: {
    en: "Blocked. You can undo this in Settings.",
    ko: "차단했습니다. 설정에서 해제할 수 있습니다.",
    ja: "ブロックしました。設定で解除できます。",
    zh: "已屏蔽，可在设置中解除。",
  },
  blockedPlayer: { en: "Blocked player", ko: "차단한 플레이어", ja: "ブロック中のプレイヤー", zh: "已屏蔽的玩家" },
  blocks: { en: "Blocked players", ko: "차단 목록", ja: "ブロックリスト", zh: "屏蔽名单" },
  noBlocks: {
    en: "You have blocked nobody. To report or block a player, press the flag beside their name.",
    ko: "차단한 플레이어가 없습니다. 신고하거나 차단하려면 이름 옆의 깃발을 누르세요.",
    ja: "ブロック中のプレイヤーはいません。通報やブロックは、名前の横の旗から行えます。",
    zh: "你没有屏蔽任何人。如需举报或屏蔽，请点击昵称旁的旗帜。",
  },
  unblock: { en: "Unblock", ko: "차단 해제", ja: "解除", zh: "解除屏蔽" },
  needsAccount: {
    en: "Sign in to report or block a player.",
    ko: "신고하거나 차단하려면 로그인하세요.",
    ja: "通報やブロックにはログインが必要です。",
    zh: "登录后才能举报或屏蔽玩家。",
  },
} satisfies Messages;

export const reportKindNames = {
  nickname: { en: "Offensive nickname", ko: "불쾌한 닉네임", ja: "不快なニックネーム", zh: "昵称不当" },
  cheating: { en: "Cheating", ko: "부정행위", ja: "不正行為", zh: "作弊" },
  stalling: {
    en: "Stalling or leaving battles",
    ko: "시간 끌기 또는 이탈",
    ja: "遅延行為・途中離脱",
    zh: "拖延或中途退出",
  },
  other: { en: "Something else", ko: "기타", ja: "その他", zh: "其他" },
} satisfies Messages<ReportKind>;
