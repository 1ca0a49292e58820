import type { Messages } from "../translate.ts";

export const challengeMessages = {
  terms: {
    en: "Same cards, same AI, no stakes.",
    ko: "같은 카드, 같은 AI. 보상은 없습니다.",
    ja: "同じカード、同じAI。報酬なし。",
    zh: "同样的卡牌和 AI，没有奖励。",
  },
  gaveUp: {
    en: "This battle was given up. Finish it, for no stakes.",
    ko: "포기한 배틀입니다. 끝까지 둬 보세요. 보상은 없습니다.",
    ja: "降参したバトルです。最後まで戦おう。報酬なし。",
    zh: "这局被放弃了，请把它下完。没有奖励。",
  },
  restart: { en: "Start again", ko: "처음부터", ja: "最初から", zh: "重新开始" },
  better: { en: "You beat the score", ko: "점수를 넘었습니다", ja: "スコアを超えた", zh: "你超越了比分" },
  same: { en: "You matched the score", ko: "같은 점수입니다", ja: "同じスコア", zh: "你追平了比分" },
  worse: { en: "You fell short", ko: "점수를 넘지 못했습니다", ja: "スコアに届かず", zh: "未能超越比分" },
  theirs: { en: "Sender (unverified)", ko: "보낸 사람 (미검증)", ja: "送り主（未検証）", zh: "发送者（未经验证）" },
  again: { en: "Try again", ko: "다시 도전", ja: "もう一度", zh: "再试一次" },
  sendOn: { en: "Send my score", ko: "내 점수 보내기", ja: "スコアを送る", zh: "发送我的比分" },
  stillPlaying: {
    en: "You are playing a battle with these same cards. Finish it, then open this link again.",
    ko: "같은 카드로 배틀을 진행 중입니다. 그 배틀을 끝낸 뒤 링크를 다시 여세요.",
    ja: "同じカードでバトル中です。終えてから、もう一度リンクを開いてください。",
    zh: "你正在用相同的卡牌对战。请先打完，再打开此链接。",
  },
} satisfies Messages;
