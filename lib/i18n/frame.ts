import type { Messages } from "./translate.ts";

export const frameMessages = {
  lobby: { en: "Lobby", ko: "로비", ja: "ロビー", zh: "大厅" },
  battle: { en: "Battle", ko: "배틀", ja: "バトル", zh: "对战" },
  deck: { en: "Deck", ko: "덱", ja: "デッキ", zh: "卡组" },
  shop: { en: "Shop", ko: "상점", ja: "ショップ", zh: "商店" },
  odds: { en: "Odds", ko: "확률", ja: "提供割合", zh: "概率" },
  settings: { en: "Settings", ko: "설정", ja: "設定", zh: "设置" },
  account: { en: "Account", ko: "계정", ja: "アカウント", zh: "账号" },
  signIn: { en: "Sign in", ko: "로그인", ja: "ログイン", zh: "登录" },
  navigation: { en: "Main menu", ko: "주 메뉴", ja: "メインメニュー", zh: "主菜单" },
  sns: { en: "{amount} SNS", ko: "{amount} SNS", ja: "{amount} SNS", zh: "{amount} SNS" },
  loading: { en: "Loading…", ko: "불러오는 중…", ja: "読み込み中…", zh: "加载中…" },
  retry: { en: "Try again", ko: "다시 시도", ja: "再試行", zh: "重试" },
  close: { en: "Close", ko: "닫기", ja: "閉じる", zh: "关闭" },
  cancel: { en: "Cancel", ko: "취소", ja: "キャンセル", zh: "取消" },
  crashed: {
    en: "Something went wrong on this screen. Your progress is safe.",
    ko: "화면에 문제가 생겼습니다. 진행 상황은 안전합니다.",
    ja: "この画面で問題が起きました。進行状況は失われていません。",
    zh: "此页面出现问题，你的进度不受影响。",
  },
  language: { en: "Language", ko: "언어", ja: "言語", zh: "语言" },
  inbox: { en: "Inbox", ko: "우편함", ja: "受信箱", zh: "收件箱" },
  inboxUnread: {
    en: "Inbox, {unread} new",
    ko: "우편함, 새 우편 {unread}통",
    ja: "受信箱、新着{unread}件",
    zh: "收件箱，{unread} 封新邮件",
  },
  maintenance: { en: "Under maintenance.", ko: "점검 중입니다.", ja: "メンテナンス中です。", zh: "正在维护。" },
} satisfies Messages;
