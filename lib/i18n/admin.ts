import type { Messages } from "./translate.ts";

export const adminMessages = {
  console: { en: "Live-ops console", ko: "운영 콘솔", ja: "運営コンソール", zh: "运营控制台" },
  toGame: { en: "Open the game", ko: "게임 열기", ja: "ゲームを開く", zh: "打开游戏" },
  signInFirst: {
    en: "Sign in with a staff account.",
    ko: "운영자 계정으로 로그인하세요.",
    ja: "スタッフのアカウントでログインしてください。",
    zh: "请使用运营账号登录。",
  },
  signUpFirst: {
    en: "Create the owner's account, or sign in with one that you have.",
    ko: "소유자 계정을 만들거나 기존 계정으로 로그인하세요.",
    ja: "オーナーのアカウントを作成するか、既存のアカウントでログインしてください。",
    zh: "请创建所有者账号，或使用已有账号登录。",
  },
  notStaff: {
    en: "{email} is not a staff account. Ask the owner for a role.",
    ko: "{email} 계정은 운영자가 아닙니다. 소유자에게 역할을 요청하세요.",
    ja: "{email}はスタッフではありません。オーナーに役割を依頼してください。",
    zh: "{email} 不是运营账号，请联系所有者分配角色。",
  },
  setUp: { en: "Become the owner", ko: "소유자 되기", ja: "オーナーになる", zh: "成为所有者" },
  setUpIntro: {
    en: "This game has no owner yet. The set-up token is in the link that the server printed when it started.",
    ko: "아직 소유자가 없습니다. 설정 토큰은 서버가 시작할 때 출력한 링크에 있습니다.",
    ja: "まだオーナーがいません。セットアップトークンは、サーバー起動時に表示されたリンクにあります。",
    zh: "此游戏尚无所有者。设置令牌位于服务器启动时输出的链接中。",
  },
  token: { en: "Set-up token", ko: "설정 토큰", ja: "セットアップトークン", zh: "设置令牌" },
  timeZone: { en: "Time zone", ko: "시간대", ja: "タイムゾーン", zh: "时区" },
  reason: { en: "Reason", ko: "사유", ja: "理由", zh: "原因" },
  reasonHint: {
    en: "Goes into the audit log.",
    ko: "감사 로그에 기록됩니다.",
    ja: "監査ログに記録されます。",
    zh: "将记入审计日志。",
  },
  search: { en: "Search", ko: "검색", ja: "検索", zh: "搜索" },
  empty: { en: "Nothing here.", ko: "항목이 없습니다.", ja: "該当なし。", zh: "暂无内容。" },
  newer: { en: "Newer", ko: "최신", ja: "新しい方へ", zh: "较新" },
  older: { en: "Older", ko: "이전", ja: "古い方へ", zh: "较早" },
  when: { en: "When", ko: "시각", ja: "日時", zh: "时间" },
  who: { en: "Who", ko: "담당자", ja: "担当者", zh: "操作人" },
  what: { en: "What", ko: "내용", ja: "内容", zh: "内容" },
  yes: { en: "Yes", ko: "예", ja: "はい", zh: "是" },
  no: { en: "No", ko: "아니요", ja: "いいえ", zh: "否" },
  publish: { en: "Publish", ko: "게시", ja: "公開", zh: "发布" },
  audit: { en: "Audit log", ko: "감사 로그", ja: "監査ログ", zh: "审计日志" },
  groupDesign: { en: "Design", ko: "설계", ja: "設計", zh: "设计" },
  groupOperate: { en: "Operate", ko: "운영", ja: "運営", zh: "运营" },
} satisfies Messages;

export const roleNames = {
  owner: { en: "Owner", ko: "소유자", ja: "オーナー", zh: "所有者" },
  editor: { en: "Editor", ko: "편집자", ja: "編集者", zh: "编辑" },
  support: { en: "Support", ko: "고객 지원", ja: "サポート", zh: "客服" },
  viewer: { en: "Viewer", ko: "열람자", ja: "閲覧者", zh: "查看者" },
} satisfies Messages;
