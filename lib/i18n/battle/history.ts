import type { Messages } from "../translate.ts";

export const historyMessages = {
  title: { en: "Battle history", ko: "배틀 기록", ja: "バトル履歴", zh: "对战记录" },
  empty: {
    en: "No battles yet. Each one that you finish appears here, ready to review.",
    ko: "아직 배틀이 없습니다. 배틀을 마치면 여기에서 복기할 수 있습니다.",
    ja: "まだバトルがありません。終えたバトルはここから振り返れます。",
    zh: "还没有对战。结束的对战会显示在这里，可供复盘。",
  },
  guestLimit: {
    en: "This browser keeps a guest's last {count} battles. They are not part of a backup.",
    ko: "게스트의 최근 배틀 {count}개가 이 브라우저에 보관됩니다. 백업에는 포함되지 않습니다.",
    ja: "ゲストの直近{count}戦がこのブラウザに残ります。バックアップには含まれません。",
    zh: "此浏览器保留游客最近 {count} 场对战，备份中不包含这些记录。",
  },
  rematch: {
    en: "Rematch, unrated",
    ko: "재대결 (레이팅 미반영)",
    ja: "再戦（レート変動なし）",
    zh: "再战（不计积分）",
  },
  liveUnrated: {
    en: "Live, unrated",
    ko: "실시간 대전 (레이팅 미반영)",
    ja: "ライブ対戦（レート変動なし）",
    zh: "实时对战（不计积分）",
  },
  asGuest: { en: "as a guest", ko: "게스트로 플레이", ja: "ゲストでプレイ", zh: "游客时期" },
  versus: { en: "vs", ko: "상대:", ja: "対", zh: "对手：" },
  rating: { en: "rated {rating}", ko: "레이팅 {rating}", ja: "レート{rating}", zh: "等级分 {rating}" },
  ratingChange: {
    en: "Rating {rating} ({change})",
    ko: "레이팅 {rating} ({change})",
    ja: "レート{rating}（{change}）",
    zh: "积分 {rating}（{change}）",
  },
} satisfies Messages;

export const rivalKindNames = {
  guest: { en: "Guest", ko: "게스트", ja: "ゲスト", zh: "游客" },
  computer: { en: "Computer", ko: "컴퓨터", ja: "コンピューター", zh: "电脑" },
  deck: {
    en: "Player's deck, played by the AI",
    ko: "플레이어의 덱 (AI가 조작)",
    ja: "プレイヤーのデッキ（AIが操作）",
    zh: "玩家卡组（由 AI 操作）",
  },
  person: { en: "Person", ko: "사람", ja: "プレイヤー", zh: "真人" },
} satisfies Messages;
