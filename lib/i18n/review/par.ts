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
    en: "Par (perfect play by both): {result}.",
    ko: "기준 점수(양쪽 모두 최선): {result}.",
    ja: "パー（双方が最善の場合）：{result}。",
    zh: "标准分（双方都走最佳）：{result}。",
  },
  win: { en: "a win, {score}", ko: "{score} 승", ja: "{score}の勝ち", zh: "{score} 胜" },
  draw: { en: "a draw, {score}", ko: "{score} 무승부", ja: "{score}の引き分け", zh: "{score} 平" },
  loss: { en: "a loss, {score}", ko: "{score} 패", ja: "{score}の負け", zh: "{score} 负" },
  wonTie: { en: "a 5–5 tie-break win", ko: "5–5 타이브레이크 승", ja: "5–5 タイブレーク勝ち", zh: "5–5 平分判定胜" },
  lostTie: { en: "a 5–5 tie-break loss", ko: "5–5 타이브레이크 패", ja: "5–5 タイブレーク負け", zh: "5–5 平分判定负" },
  tooDeep: {
    en: "Par is too deep to work out.",
    ko: "기준 점수는 너무 복잡해 계산할 수 없습니다.",
    ja: "パーは複雑すぎて計算できません。",
    zh: "局面太复杂，算不出标准分。",
  },
  beaten: {
    en: "You did better, but slipped at move {number}.",
    ko: "기준을 넘었지만 {number}수는 실수였습니다.",
    ja: "上回りましたが、{number}手目はミスでした。",
    zh: "你超过了标准分，但第 {number} 步有失误。",
  },
  autoBeaten: {
    en: "You did better, but AUTO slipped at move {number}.",
    ko: "기준을 넘었지만 AUTO의 {number}수는 실수였습니다.",
    ja: "上回りましたが、AUTOの{number}手目はミスでした。",
    zh: "你超过了标准分，但 AUTO 第 {number} 步有失误。",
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
    en: "You did better: your rival slipped at move {number}.",
    ko: "상대의 {number}수 실수로 기준을 넘었습니다.",
    ja: "相手の{number}手目のミスで上回りました。",
    zh: "对手第 {number} 步失误，你超过了标准分。",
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
