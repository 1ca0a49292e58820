import type { LinkFault } from "../../game/systems/review/link.ts";
import type { Messages } from "../translate.ts";

export const reviewMessages = {
  nothingYet: {
    en: "There is no finished battle to review yet.",
    ko: "아직 복기할 배틀이 없습니다.",
    ja: "振り返るバトルはまだありません。",
    zh: "还没有可复盘的对战。",
  },
  stillPlaying: {
    en: "You are playing a battle with these same cards. This review opens once it is over.",
    ko: "같은 카드로 배틀을 진행 중입니다. 그 배틀이 끝나면 복기할 수 있습니다.",
    ja: "同じカードでバトル中です。終わると振り返れます。",
    zh: "你正在用相同的卡牌对战，结束后才能复盘。",
  },
  rival: { en: "Rival", ko: "상대", ja: "相手", zh: "对手" },
  analysing: {
    en: "Analysing: {done} of {total} positions…",
    ko: "분석 중: 국면 {total}개 중 {done}개…",
    ja: "解析中：{total}局面中{done}…",
    zh: "分析中：{done}/{total} 个局面…",
  },
  tooDeep: {
    en: "Too deep to work out exactly.",
    ko: "너무 복잡해 끝까지 읽지 못했습니다.",
    ja: "複雑すぎて読み切れませんでした。",
    zh: "局面过于复杂，无法算清。",
  },
  unjudged: { en: "Not judged", ko: "판정 없음", ja: "判定なし", zh: "未评判" },
  endedEarly: {
    en: "It ended before the board was full.",
    ko: "보드가 차기 전에 끝났습니다.",
    ja: "盤が埋まる前に終わりました。",
    zh: "对战在棋盘放满前结束。",
  },
  seeMove: { en: "See move {number}", ko: "{number}수 보기", ja: "{number}手目を見る", zh: "看第 {number} 步" },
  opening: { en: "The deal", ko: "시작 국면", ja: "開始局面", zh: "开局" },
  moveNumber: { en: "Move {number}", ko: "{number}수", ja: "{number}手目", zh: "第 {number} 步" },
  bestInstead: { en: "The best move instead", ko: "최선의 수를 뒀다면", ja: "最善手なら", zh: "若走最佳着法" },
  showBest: { en: "Best move", ko: "최선의 수", ja: "最善手", zh: "最佳着法" },
  first: { en: "To the start", ko: "처음으로", ja: "最初へ", zh: "回到开局" },
  previous: { en: "Previous move", ko: "이전 수", ja: "前の手", zh: "上一步" },
  next: { en: "Next move", ko: "다음 수", ja: "次の手", zh: "下一步" },
  last: { en: "To the end", ko: "마지막으로", ja: "最後へ", zh: "跳到结尾" },
  keys: {
    en: "The arrow keys, Home and End step through the moves.",
    ko: "방향키와 Home, End 키로 수를 넘길 수 있습니다.",
    ja: "矢印キーとHome・Endで手を進められます。",
    zh: "可用方向键、Home 和 End 键切换着法。",
  },
  moves: { en: "Moves", ko: "수순", ja: "棋譜", zh: "着法" },
  chart: {
    en: "Your final score under best play",
    ko: "최선으로 둘 때 나의 최종 점수",
    ja: "最善を尽くした場合のあなたの最終得点",
    zh: "双方最佳应对下你的最终得分",
  },
  onlookerChart: {
    en: "Blue's final score under best play",
    ko: "최선으로 둘 때 파랑의 최종 점수",
    ja: "最善を尽くした場合の青の最終得点",
    zh: "双方最佳应对下蓝方的最终得分",
  },
  tryAgain: { en: "Try again from here", ko: "여기서부터 다시 두기", ja: "ここからやり直す", zh: "从这里重下" },
  tryAgainNote: {
    en: "A practice battle from move {number}.",
    ko: "{number}수부터 두는 연습 배틀입니다.",
    ja: "{number}手目からの練習バトルです。",
    zh: "从第 {number} 步开始的练习对战。",
  },
  share: { en: "Share", ko: "공유", ja: "共有", zh: "分享" },
  shareNote: {
    en: "The link holds the cards and the moves, and no name or account. Anyone can open it, and sees the sides as Blue and Red.",
    ko: "링크에는 카드와 수순만 담기며 이름이나 계정은 들어가지 않습니다. 누구나 열 수 있고, 양쪽은 파랑과 빨강으로 표시됩니다.",
    ja: "リンクにはカードと棋譜だけが入り、名前やアカウントは含まれません。誰でも開け、両者は青と赤で表示されます。",
    zh: "链接只包含卡牌和着法，不含名字或账号。任何人都能打开，双方显示为蓝方和红方。",
  },
  shareLater: {
    en: "You can share this once the draft has closed for everyone.",
    ko: "이 드래프트가 마감되면 공유할 수 있습니다.",
    ja: "このドラフトが締め切られると共有できます。",
    zh: "本次轮抽对所有人结束后即可分享。",
  },
  link: { en: "Link to this review", ko: "이 복기의 링크", ja: "この振り返りのリンク", zh: "本复盘的链接" },
} satisfies Messages;

export const linkFaults = {
  tooLong: {
    en: "This link is too long to be a battle's. Ask for it again.",
    ko: "배틀 링크라기에는 너무 깁니다. 링크를 다시 받아 주세요.",
    ja: "バトルのリンクにしては長すぎます。もう一度送ってもらってください。",
    zh: "链接过长，不是对战链接。请重新获取。",
  },
  damaged: {
    en: "This link was cut short or changed on its way. Ask for it again, and copy all of it.",
    ko: "링크가 잘렸거나 바뀌었습니다. 다시 받아 전체를 복사해 주세요.",
    ja: "リンクが途中で切れたか、書き換わっています。もう一度、全体をコピーしてください。",
    zh: "链接被截断或改动了。请重新获取并完整复制。",
  },
  tooNew: {
    en: "This link was made by a newer release of the game. Reload the page to update.",
    ko: "더 새로운 버전에서 만든 링크입니다. 새로고침해 업데이트하세요.",
    ja: "より新しいバージョンで作られたリンクです。再読み込みして更新してください。",
    zh: "此链接由更新的版本生成，请刷新页面以更新。",
  },
  impossible: {
    en: "The battle in this link breaks the rules, so it cannot be shown.",
    ko: "이 링크의 배틀은 규칙에 어긋나 보여 줄 수 없습니다.",
    ja: "このリンクのバトルはルールに反するため表示できません。",
    zh: "此链接中的对战不合规则，无法显示。",
  },
} satisfies Messages<LinkFault>;
