import type { Messages } from "../translate.ts";

export const resultsMessages = {
  edit: { en: "Edit", ko: "수정", ja: "編集", zh: "编辑" },
  period: { en: "Period", ko: "기간", ja: "期間", zh: "时间范围" },
  latest: { en: "Last {count} battles", ko: "최근 {count}판", ja: "直近{count}戦", zh: "最近 {count} 场" },
  days: { en: "{count} days", ko: "{count}일", ja: "{count}日間", zh: "{count} 天" },
  battles: { en: "{count|# battle|# battles}", ko: "{count}판", ja: "{count}戦", zh: "{count} 场对战" },
  empty: {
    en: "No battles here yet. Finish one, and your rating, your accuracy and your best decks start to show.",
    ko: "아직 집계할 배틀이 없습니다. 한 판을 마치면 레이팅, 정확도, 잘 맞는 덱이 보이기 시작합니다.",
    ja: "集計できるバトルはまだありません。1戦終えると、レート、正確さ、得意なデッキが見えてきます。",
    zh: "这里还没有对战。打完一场，就能看到你的等级分、准确率和最顺手的卡组。",
  },
  byFormat: { en: "By format", ko: "포맷별", ja: "フォーマット別", zh: "按赛制" },
  byDeck: { en: "By deck", ko: "덱별", ja: "デッキ別", zh: "按卡组" },
  record: {
    en: "{win|# win|# wins}, {draw|# draw|# draws}, {loss|# loss|# losses}",
    ko: "{win}승 {draw}무 {loss}패",
    ja: "{win}勝 {draw}分 {loss}敗",
    zh: "{win} 胜 {draw} 平 {loss} 负",
  },
  winRate: { en: "{percent}% won", ko: "승률 {percent}%", ja: "勝率{percent}%", zh: "胜率 {percent}%" },
  more: { en: "{count} more", ko: "{count}개 더 보기", ja: "ほか{count}件", zh: "另外 {count} 项" },
  mostPlayed: {
    en: "The {shown} most played of {deckCount}",
    ko: "{deckCount}개 중 많이 쓴 {shown}개",
    ja: "{deckCount}件中、よく使った{shown}件",
    zh: "{deckCount} 套中最常用的 {shown} 套",
  },
  dealt: {
    en: "Dealt or drafted hands",
    ko: "받은 패와 드래프트",
    ja: "配られた手札とドラフト",
    zh: "发放或轮抽的手牌",
  },
  withoutExercises: {
    en: "without practice and lessons",
    ko: "연습과 레슨 제외",
    ja: "練習とレッスンを除く",
    zh: "不含练习和课程",
  },
  forfeits: {
    en: "The losses include {count|# forfeit|# forfeits}.",
    ko: "패배에는 기권 {count}판이 포함됩니다.",
    ja: "敗北には降参{count}回を含みます。",
    zh: "负场中包含 {count} 场认输。",
  },
  carried: {
    en: "{count|# battle|# battles} came from your guest game, without a rating.",
    ko: "{count}판은 게스트 게임에서 가져왔으며 레이팅은 없습니다.",
    ja: "{count}戦はゲストデータから引き継いだもので、レートはありません。",
    zh: "其中 {count} 场来自游客进度，不含等级分。",
  },
  cut: {
    en: "This browser has no totals for earlier days.",
    ko: "그 이전 날짜의 집계는 이 브라우저에 없습니다.",
    ja: "それより前の日の集計はこのブラウザにありません。",
    zh: "此浏览器没有更早日期的统计。",
  },
  guest: {
    en: "A guest's figures stay in this browser, and are not part of a backup. Signing up can bring your latest battles along, and your battle ratings start anew.",
    ko: "게스트의 통계는 이 브라우저에만 남고 백업에는 포함되지 않습니다. 가입하면 최근 배틀을 가져갈 수 있고, 배틀 레이팅은 새로 시작합니다.",
    ja: "ゲストの集計はこのブラウザにだけ残り、バックアップには含まれません。登録すると最近のバトルを引き継げますが、バトルのレートは最初からになります。",
    zh: "游客的统计只保存在此浏览器中，不包含在备份里。注册时可带上最近的对战，对战等级分则重新开始。",
  },
} satisfies Messages;
