import type { Messages } from "../translate.ts";

export const parMessages = {
  working: { en: "Working out par…", ko: "기준 점수 계산 중…", ja: "パーを計算中…", zh: "正在计算标准分…" },
  failed: {
    en: "Par could not be worked out. Tap to try again.",
    ko: "기준 점수를 계산하지 못했습니다. 눌러서 다시 시도하세요.",
    ja: "パーを計算できませんでした。タップして再試行。",
    zh: "未能算出标准分，点按重试。",
  },
  par: {
    en: "Par (perfect play) {mine}–{theirs}.",
    ko: "기준 점수(최선) {mine}–{theirs}.",
    ja: "パー（最善）{mine}–{theirs}。",
    zh: "标准分（最佳着法）{mine}–{theirs}。",
  },
  lostDeal: {
    en: "Par (perfect play) {mine}–{theirs}, a hard deal.",
    ko: "기준 점수(최선) {mine}–{theirs}, 불리한 패.",
    ja: "パー（最善）{mine}–{theirs}、不利な手札。",
    zh: "标准分（最佳着法）{mine}–{theirs}，牌面不利。",
  },
  wonTie: {
    en: "Par (perfect play) 5–5, tie-break yours.",
    ko: "기준 점수(최선) 5–5, 타이브레이크 승.",
    ja: "パー（最善）5–5、タイブレーク勝ち。",
    zh: "标准分（最佳着法）5–5，平分判定胜。",
  },
  lostTie: {
    en: "Par (perfect play) 5–5, tie-break theirs.",
    ko: "기준 점수(최선) 5–5, 타이브레이크 패.",
    ja: "パー（最善）5–5、タイブレーク負け。",
    zh: "标准分（最佳着法）5–5，平分判定负。",
  },
  tooDeep: {
    en: "Par is too deep to work out.",
    ko: "기준 점수는 너무 복잡해 계산할 수 없습니다.",
    ja: "パーは複雑すぎて計算できません。",
    zh: "局面太复杂，算不出标准分。",
  },
  beaten: {
    en: "You beat it, as your rival erred.",
    ko: "상대 실수로 기준을 넘었습니다.",
    ja: "相手のミスで上回りました。",
    zh: "对手失误，你超过了标准分。",
  },
  slipped: {
    en: "You slipped at move {number}.",
    ko: "{number}수가 실수였습니다.",
    ja: "{number}手目がミスでした。",
    zh: "你在第 {number} 步失误。",
  },
  autoSlipped: {
    en: "AUTO slipped at move {number}.",
    ko: "AUTO의 {number}수가 실수였습니다.",
    ja: "AUTOの{number}手目がミスでした。",
    zh: "AUTO 在第 {number} 步失误。",
  },
  rivalSlipped: {
    en: "You beat it with no slip. Your rival erred at move {number}.",
    ko: "실수 없이 기준을 넘었습니다. 상대의 {number}수가 실수였습니다.",
    ja: "ミスなく上回りました。相手の{number}手目がミスでした。",
    zh: "你零失误，超过了标准分。对手在第 {number} 步失误。",
  },
  matched: {
    en: "You matched it: every move was a best one.",
    ko: "모든 수가 최선이어서 그대로 달성했습니다.",
    ja: "すべて最善手で、パーどおりでした。",
    zh: "每一步都是最佳，正好达到标准分。",
  },
  endedEarly: {
    en: "The battle ended early, before any slip of yours.",
    ko: "실수하기 전에 배틀이 도중에 끝났습니다.",
    ja: "ミスのないまま、バトルは途中で終わりました。",
    zh: "对战提前结束，此前你没有失误。",
  },
  sharedPar: { en: "Par: {prospect}", ko: "기준 점수: {prospect}", ja: "パー：{prospect}", zh: "标准分：{prospect}" },
  sideSlipped: {
    en: "{side} slipped at move {number}.",
    ko: "{side}의 {number}수가 실수였습니다.",
    ja: "{side}の{number}手目がミスでした。",
    zh: "{side}在第 {number} 步失误。",
  },
  neitherSlipped: {
    en: "Neither side slipped.",
    ko: "어느 쪽도 실수하지 않았습니다.",
    ja: "どちらにもミスはありません。",
    zh: "双方都没有失误。",
  },
  noneJudged: {
    en: "No slip among the moves that could be judged.",
    ko: "판정할 수 있는 수에는 실수가 없었습니다.",
    ja: "判定できた手にミスはありませんでした。",
    zh: "能判定的走法中没有失误。",
  },
} satisfies Messages;
