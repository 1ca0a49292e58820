import type { Localized } from "../../game/kernel/locale.ts";
import type { Outcome } from "../../game/systems/battle/state.ts";
import type { MoveGrade, Prospect, TurningPoint } from "../../game/systems/review/judgement.ts";
import type { Messages } from "../translate.ts";

export const gradeNames = {
  best: { en: "Best", ko: "최선", ja: "最善", zh: "最佳" },
  slip: { en: "Gave away points", ko: "점수 손해", ja: "点を損した", zh: "损失分数" },
  blunder: { en: "Changed the result", ko: "승패가 바뀐 수", ja: "勝敗が変わった", zh: "改变了胜负" },
} satisfies Messages<MoveGrade>;

export const prospectMessages = {
  win: {
    en: "With best play you win {mine}–{theirs}.",
    ko: "최선으로 두면 {mine}–{theirs} 승리입니다.",
    ja: "最善なら{mine}–{theirs}で勝ちです。",
    zh: "最佳应对下你以 {mine}–{theirs} 获胜。",
  },
  draw: {
    en: "With best play you draw {mine}–{theirs}.",
    ko: "최선으로 두면 {mine}–{theirs} 무승부입니다.",
    ja: "最善なら{mine}–{theirs}で引き分けです。",
    zh: "最佳应对下 {mine}–{theirs} 战平。",
  },
  loss: {
    en: "With best play you lose {mine}–{theirs}.",
    ko: "최선으로 둬도 {mine}–{theirs} 패배입니다.",
    ja: "最善でも{mine}–{theirs}で負けです。",
    zh: "最佳应对下你仍以 {mine}–{theirs} 落败。",
  },
} satisfies Messages<Prospect>;

export const ownTurningPoints = {
  losingMove: {
    en: "Move {number} lost you the game.",
    ko: "{number}수가 패착이었습니다.",
    ja: "{number}手目が敗着でした。",
    zh: "第 {number} 步是你的败着。",
  },
  missedWin: {
    en: "Move {number} gave away your win.",
    ko: "{number}수에서 승리를 놓쳤습니다.",
    ja: "{number}手目で勝ちを逃しました。",
    zh: "第 {number} 步让你错失胜局。",
  },
  lostDeal: {
    en: "The deal was against you, and your rival never let go.",
    ko: "시작부터 불리했고 상대가 빈틈을 주지 않았습니다.",
    ja: "開始時から不利で、相手は隙を見せませんでした。",
    zh: "开局即处劣势，对手没有给你机会。",
  },
  even: {
    en: "Neither side ever had a win in reach.",
    ko: "어느 쪽에도 이길 기회가 없었습니다.",
    ja: "どちらにも勝つ機会はありませんでした。",
    zh: "双方都不曾有过胜机。",
  },
} satisfies Messages<TurningPoint["kind"]>;

export const rivalTurningPoints = {
  losingMove: {
    en: "Move {number} lost your rival the game.",
    ko: "{number}수가 상대의 패착이었습니다.",
    ja: "{number}手目が相手の敗着でした。",
    zh: "第 {number} 步是对手的败着。",
  },
  missedWin: {
    en: "Move {number} gave away your rival's win.",
    ko: "상대가 {number}수에서 승리를 놓쳤습니다.",
    ja: "相手は{number}手目で勝ちを逃しました。",
    zh: "对手在第 {number} 步错失胜局。",
  },
  lostDeal: {
    en: "The deal was yours to win, and you never let go.",
    ko: "시작부터 유리했고 빈틈을 주지 않았습니다.",
    ja: "開始時から有利で、隙を見せませんでした。",
    zh: "开局即占优势，你没有给对手机会。",
  },
} satisfies Messages;

/** By cell. */
export const squareNames: Localized[] = [
  { en: "top left", ko: "왼쪽 위", ja: "左上", zh: "左上" },
  { en: "top", ko: "위", ja: "上", zh: "上" },
  { en: "top right", ko: "오른쪽 위", ja: "右上", zh: "右上" },
  { en: "left", ko: "왼쪽", ja: "左", zh: "左" },
  { en: "centre", ko: "가운데", ja: "中央", zh: "中央" },
  { en: "right", ko: "오른쪽", ja: "右", zh: "右" },
  { en: "bottom left", ko: "왼쪽 아래", ja: "左下", zh: "左下" },
  { en: "bottom", ko: "아래", ja: "下", zh: "下" },
  { en: "bottom right", ko: "오른쪽 아래", ja: "右下", zh: "右下" },
];

/** A link does not say who played, so its reader hears of two colours. By side. */
export const colourNames: Localized[] = [
  { en: "Blue", ko: "파랑", ja: "青", zh: "蓝方" },
  { en: "Red", ko: "빨강", ja: "赤", zh: "红方" },
];

export const onlookerOutcomes = {
  win: {
    en: "Blue won",
    ko: "파랑 승리",
    ja: "青の勝ち",
    zh: "蓝方获胜",
  },
  draw: {
    en: "Draw",
    ko: "무승부",
    ja: "引き分け",
    zh: "平局",
  },
  loss: {
    en: "Red won",
    ko: "빨강 승리",
    ja: "赤の勝ち",
    zh: "红方获胜",
  },
  forfeit: {
    en: "Blue forfeited",
    ko: "파랑 기권",
    ja: "青の降参",
    zh: "蓝方认输",
  },
} satisfies Messages<Outcome>;

export const onlookerProspects = {
  win: {
    en: "With best play Blue wins {mine}–{theirs}.",
    ko: "최선으로 두면 파랑이 {mine}–{theirs} 승리입니다.",
    ja: "最善なら青が{mine}–{theirs}で勝ちです。",
    zh: "最佳应对下蓝方以 {mine}–{theirs} 获胜。",
  },
  draw: {
    en: "With best play it is a draw, {mine}–{theirs}.",
    ko: "최선으로 두면 {mine}–{theirs} 무승부입니다.",
    ja: "最善なら{mine}–{theirs}で引き分けです。",
    zh: "最佳应对下 {mine}–{theirs} 战平。",
  },
  loss: {
    en: "With best play Red wins {theirs}–{mine}.",
    ko: "최선으로 두면 빨강이 {theirs}–{mine} 승리입니다.",
    ja: "最善なら赤が{theirs}–{mine}で勝ちです。",
    zh: "最佳应对下红方以 {theirs}–{mine} 获胜。",
  },
} satisfies Messages<Prospect>;

export const onlookerTurningPoints = {
  losingMove: {
    en: "Move {number} lost {side} the game.",
    ko: "{number}수가 {side}의 패착이었습니다.",
    ja: "{number}手目が{side}の敗着でした。",
    zh: "第 {number} 步是{side}的败着。",
  },
  missedWin: {
    en: "Move {number} gave away {side}'s win.",
    ko: "{side}이 {number}수에서 승리를 놓쳤습니다.",
    ja: "{side}は{number}手目で勝ちを逃しました。",
    zh: "{side}在第 {number} 步错失胜局。",
  },
  lostDeal: {
    en: "The deal was against {side}, and the other side never let go.",
    ko: "{side}이 시작부터 불리했고 상대가 빈틈을 주지 않았습니다.",
    ja: "{side}は開始時から不利で、相手は隙を見せませんでした。",
    zh: "{side}开局即处劣势，对手没有给出机会。",
  },
} satisfies Messages;

export const ownTieProspects = {
  win: {
    en: "With best play it is 5–5, and you win the tie-break.",
    ko: "최선으로 두면 5–5, 타이브레이크 승리입니다.",
    ja: "最善なら5–5、タイブレークで勝ちです。",
    zh: "最佳应对下 5–5，你凭平分判定获胜。",
  },
  loss: {
    en: "With best play it is 5–5, and you lose the tie-break.",
    ko: "최선으로 둬도 5–5, 타이브레이크 패배입니다.",
    ja: "最善でも5–5、タイブレークで負けです。",
    zh: "最佳应对下 5–5，你因平分判定落败。",
  },
} satisfies Messages;

export const onlookerTieProspects = {
  win: {
    en: "With best play it is 5–5, and Blue wins the tie-break.",
    ko: "최선으로 두면 5–5, 타이브레이크로 파랑 승리입니다.",
    ja: "最善なら5–5、タイブレークで青の勝ちです。",
    zh: "最佳应对下 5–5，蓝方凭平分判定获胜。",
  },
  loss: {
    en: "With best play it is 5–5, and Red wins the tie-break.",
    ko: "최선으로 두면 5–5, 타이브레이크로 빨강 승리입니다.",
    ja: "最善なら5–5、タイブレークで赤の勝ちです。",
    zh: "最佳应对下 5–5，红方凭平分判定获胜。",
  },
} satisfies Messages;

export const tieChartKey = {
  en: "5+ wins the tie-break, and 5− loses it.",
  ko: "5+는 타이브레이크 승리, 5−는 패배입니다.",
  ja: "5+はタイブレークで勝ち、5−は負けです。",
  zh: "5+ 为平分判定获胜，5− 为落败。",
} satisfies Localized;
