import type { Messages } from "../translate.ts";

export const practiceMessages = {
  intro: {
    en: "Choose your opponent and ask for a hint whenever you like. Nothing is won or lost: no SNS, experience or record.",
    ko: "상대를 고르고 언제든 힌트를 받아 보세요. SNS, 경험치, 전적 어느 것도 얻거나 잃지 않습니다.",
    ja: "相手を選び、いつでもヒントを見られます。SNS・経験値・戦績は増えも減りもしません。",
    zh: "自选对手，随时查看提示。不影响 SNS、经验和战绩。",
  },
  level: { en: "Opponent", ko: "상대", ja: "対戦相手", zh: "对手" },
  format: { en: "Format", ko: "포맷", ja: "フォーマット", zh: "赛制" },
  whoStarts: { en: "Who starts", ko: "선공", ja: "先攻", zh: "先手" },
  coin: { en: "Coin toss", ko: "동전 던지기", ja: "コイントス", zh: "掷硬币" },
  start: { en: "Start practice", ko: "연습 시작", ja: "練習を始める", zh: "开始练习" },
  guesses: {
    en: "Plays {percent}% of its moves at random.",
    ko: "수의 {percent}%를 아무렇게나 둡니다.",
    ja: "{percent}%の手をでたらめに打ちます。",
    zh: "{percent}% 的着法是随机的。",
  },
  neverGuesses: {
    en: "Never plays at random.",
    ko: "아무렇게나 두는 일이 없습니다.",
    ja: "でたらめな手は打ちません。",
    zh: "从不随机出牌。",
  },
  seesOneMove: { en: "Looks one move ahead.", ko: "한 수 앞만 봅니다.", ja: "1手先だけを読みます。", zh: "只看一步。" },
  seesEnding: {
    en: "Works out the last {count} moves exactly.",
    ko: "마지막 {count}수를 끝까지 읽습니다.",
    ja: "最後の{count}手を読み切ります。",
    zh: "能算清最后 {count} 步。",
  },
  seesAll: {
    en: "Works out the whole battle.",
    ko: "배틀 전체를 끝까지 읽습니다.",
    ja: "バトル全体を読み切ります。",
    zh: "能算清整场对战。",
  },
  nothingAtStake: {
    en: "Practice: nothing is at stake.",
    ko: "연습: 보상도 전적도 없습니다.",
    ja: "練習：報酬も戦績もありません。",
    zh: "练习：不计奖励与战绩。",
  },
  hint: { en: "Hint", ko: "힌트", ja: "ヒント", zh: "提示" },
  thinking: { en: "Working it out…", ko: "수를 읽는 중…", ja: "読んでいます…", zh: "计算中…" },
  hintFailed: {
    en: "No hint could be worked out.",
    ko: "힌트를 구하지 못했습니다.",
    ja: "ヒントを出せませんでした。",
    zh: "未能算出提示。",
  },
  again: {
    en: "Again, and you start",
    ko: "한 번 더 (내가 선공)",
    ja: "もう一度（あなたが先攻）",
    zh: "再来一局（你先手）",
  },
  againFrom: {
    en: "Again from move {number}",
    ko: "{number}수부터 한 번 더",
    ja: "{number}手目からもう一度",
    zh: "从第 {number} 步再来",
  },
  againSecond: {
    en: "Again, and the AI starts",
    ko: "한 번 더 (AI 선공)",
    ja: "もう一度（AIが先攻）",
    zh: "再来一局（AI 先手）",
  },
  otherLevel: { en: "Another level", ko: "다른 난이도", ja: "別のレベル", zh: "其他难度" },
} satisfies Messages;
