import type { Localized } from "../../game/kernel/locale.ts";
import type { Part, Reason } from "../../game/systems/carry-over/events.ts";
import { PART_NAMES } from "../parts.generated.ts";
import type { Messages } from "../translate.ts";

export const carryOverMessages = {
  title: {
    en: "Bring your guest game",
    ko: "게스트 게임 가져오기",
    ja: "ゲストのデータを引き継ぐ",
    zh: "继承游客进度",
  },
  intro: {
    en: "You can do this once, now or later on the account page. The guest game stays in this browser.",
    ko: "지금 또는 나중에 계정 페이지에서 한 번만 할 수 있습니다. 게스트 게임은 이 브라우저에 그대로 남습니다.",
    ja: "今すぐでも、あとでアカウントページからでも、一度だけ行えます。ゲストのデータはこのブラウザに残ります。",
    zh: "只能进行一次，可以现在继承，也可以稍后在账号页面继承。游客进度仍保留在此浏览器中。",
  },
  nicknameHint: {
    en: "Other players see it.",
    ko: "다른 플레이어에게 보입니다.",
    ja: "他のプレイヤーに表示されます。",
    zh: "其他玩家会看到它。",
  },
  balance: {
    en: "Balance: {before} → {after} SNS",
    ko: "잔액: {before} → {after} SNS",
    ja: "残高：{before} → {after} SNS",
    zh: "余额：{before} → {after} SNS",
  },
  brought: { en: "Comes along", ko: "함께 오는 것", ja: "引き継がれるもの", zh: "将会继承" },
  paidTwice: {
    en: "Both games received these, so they count once",
    ko: "두 게임 모두 받은 보상은 한 번만 인정됩니다",
    ja: "両方で受け取った報酬は1回分だけ残ります",
    zh: "两边都领取过的奖励只计一次",
  },
  lessSns: { en: "−{count} SNS", ko: "−{count} SNS", ja: "−{count} SNS", zh: "−{count} SNS" },
  lessCards: { en: "−{count|# card|# cards}", ko: "카드 −{count}", ja: "カード −{count}", zh: "卡牌 −{count}" },
  lessGear: { en: "−{count|# piece|# pieces} of gear", ko: "장비 −{count}", ja: "装備 −{count}", zh: "装备 −{count}" },
  lessItems: { en: "−{count|# item|# items}", ko: "아이템 −{count}", ja: "アイテム −{count}", zh: "物品 −{count}" },
  left: {
    en: "Stays with the guest game",
    ko: "게스트 게임에만 남는 것",
    ja: "ゲスト側にのみ残るもの",
    zh: "仅保留在游客进度中",
  },
  worth: {
    en: "Worth {value} of the {allowance} SNS that can carry over.",
    ko: "가져올 수 있는 {allowance} SNS 중 {value} SNS 상당입니다.",
    ja: "引き継げる{allowance} SNSのうち{value} SNS相当です。",
    zh: "价值 {value} SNS，继承上限为 {allowance} SNS。",
  },
  confirm: { en: "Carry it over", ko: "가져오기", ja: "引き継ぐ", zh: "确认继承" },
  later: { en: "Later", ko: "나중에", ja: "あとで", zh: "稍后再说" },
  done: {
    en: "Your guest game is now in this account.",
    ko: "게스트 게임을 이 계정으로 가져왔습니다.",
    ja: "ゲストのデータをこのアカウントに引き継ぎました。",
    zh: "游客进度已继承到该账号。",
  },
  doneExcept: {
    en: "Your guest game is now in this account, apart from what is listed below.",
    ko: "아래 항목을 제외하고 게스트 게임을 이 계정으로 가져왔습니다.",
    ja: "下記のものを除き、ゲストのデータをこのアカウントに引き継ぎました。",
    zh: "除下列内容外，游客进度已继承到该账号。",
  },
} satisfies Messages;

export const partNames = PART_NAMES satisfies Messages<Part>;

/** Why a part stays behind. */
export const reasonMessages = {
  allowance: {
    en: "Past the {allowance} SNS that can carry over",
    ko: "가져올 수 있는 {allowance} SNS를 넘습니다",
    ja: "引き継げる{allowance} SNSを超えています",
    zh: "超出 {allowance} SNS 的继承上限",
  },
  gift: {
    en: "Both games have spent the same gift or reward, so {shortfall} SNS worth stays behind. You owe nothing",
    ko: "같은 선물이나 보상을 두 게임에서 모두 사용해 {shortfall} SNS어치가 남습니다. 갚을 것은 없습니다",
    ja: "同じギフトや報酬を両方で使ったため、{shortfall} SNS分が残ります。返済は不要です",
    zh: "两边都花掉了同一份礼物或奖励，因此价值 {shortfall} SNS 的部分会留下。你无需偿还",
  },
  rank: {
    en: "Rank is earned on the account",
    ko: "순위는 계정에서 직접 얻어야 합니다",
    ja: "順位はアカウントで獲得するものです",
    zh: "排名须在账号中取得",
  },
  unfinished: {
    en: "A game that began in the browser cannot be finished on the server",
    ko: "브라우저에서 시작한 게임은 서버에서 이어 할 수 없습니다",
    ja: "ブラウザで始めたゲームはサーバーでは続けられません",
    zh: "在浏览器中开始的对局无法在服务器上继续",
  },
  occupied: {
    en: "The account has its own, and no room for more",
    ko: "계정에 이미 있어 더 받을 수 없습니다",
    ja: "アカウントにすでにあり、これ以上は入りません",
    zh: "账号中已有，无法再容纳更多",
  },
  needsCard: {
    en: "It needs a card that does not come along",
    ko: "함께 오지 않는 카드가 필요합니다",
    ja: "引き継がれないカードが必要です",
    zh: "需要一张未被继承的卡牌",
  },
  unknown: {
    en: "This game does not have it, or its rules do not allow it",
    ko: "이 게임에 없거나 규칙상 허용되지 않습니다",
    ja: "このゲームに存在しないか、ルール上認められません",
    zh: "本游戏中不存在，或规则不允许",
  },
} satisfies Record<Reason, Localized>;
