import type { Messages } from "./translate.ts";

export const carryMessages = {
  title: {
    en: "Bring your guest game",
    ko: "게스트 게임 가져오기",
    ja: "ゲストのデータを引き継ぐ",
    zh: "继承游客进度",
  },
  intro: {
    en: "It takes the place of this account's welcome gift. You can do this once, before the account spends any SNS. The guest game stays in this browser.",
    ko: "이 계정의 시작 선물을 대신합니다. 계정에서 SNS를 쓰기 전에 한 번만 할 수 있습니다. 게스트 게임은 이 브라우저에 그대로 남습니다.",
    ja: "このアカウントの初期特典と置き換わります。SNSを使う前に一度だけ行えます。ゲストのデータはこのブラウザに残ります。",
    zh: "它将取代该账号的新手礼物。只能在账号使用 SNS 之前进行一次。游客进度仍保留在此浏览器中。",
  },
  balance: {
    en: "Balance: {before} → {after} SNS",
    ko: "잔액: {before} → {after} SNS",
    ja: "残高：{before} → {after} SNS",
    zh: "余额：{before} → {after} SNS",
  },
  pity: {
    en: "{pack} pity: {count}",
    ko: "{pack} 천장: {count}",
    ja: "{pack}の天井：{count}",
    zh: "{pack}保底：{count}",
  },
  cards: {
    en: "Cards to add: {count}",
    ko: "추가될 카드: {count}장",
    ja: "追加されるカード：{count}枚",
    zh: "新增卡牌：{count} 张",
  },
  worth: {
    en: "Worth {value} of the {allowance} SNS that can carry over.",
    ko: "가져올 수 있는 {allowance} SNS 중 {value} SNS 상당입니다.",
    ja: "引き継げる{allowance} SNSのうち{value} SNS相当です。",
    zh: "价值 {value} SNS，继承上限为 {allowance} SNS。",
  },
  left: {
    en: "Stays with the guest game: {balance} SNS, cards: {cards}, pity draws: {pity}.",
    ko: "게스트 게임에만 남는 것: {balance} SNS, 카드 {cards}장, 천장 {pity}회.",
    ja: "ゲスト側にのみ残るもの：{balance} SNS、カード{cards}枚、天井{pity}回分。",
    zh: "仅保留在游客进度中：{balance} SNS、{cards} 张卡牌、{pity} 次保底。",
  },
  confirm: { en: "Carry it over", ko: "가져오기", ja: "引き継ぐ", zh: "确认继承" },
  done: {
    en: "Your guest game is now in this account.",
    ko: "게스트 게임을 이 계정으로 가져왔습니다.",
    ja: "ゲストのデータをこのアカウントに引き継ぎました。",
    zh: "游客进度已继承到该账号。",
  },
  reminder: {
    en: "Once this account spends SNS, your guest game can no longer be carried over.",
    ko: "이 계정에서 SNS를 쓰면 게스트 게임을 더는 가져올 수 없습니다.",
    ja: "このアカウントでSNSを使うと、ゲストのデータは引き継げなくなります。",
    zh: "该账号一旦使用 SNS，就无法再继承游客进度。",
  },
} satisfies Messages;

export const carriedHeroMessages = {
  experience: {
    en: "Hero experience: {carried} of {had}",
    ko: "영웅 경험치: {had} 중 {carried}",
    ja: "ヒーローの経験値：{had}のうち{carried}",
    zh: "英雄经验：{carried} / {had}",
  },
  affinity: {
    en: "Affinity: {carried} of {had}",
    ko: "친밀도: {had} 중 {carried}",
    ja: "親密度：{had}のうち{carried}",
    zh: "亲密度：{carried} / {had}",
  },
  gear: {
    en: "Gear: {carried} of {had}",
    ko: "장비: {had}개 중 {carried}개",
    ja: "装備：{had}個のうち{carried}個",
    zh: "装备：{carried} / {had} 件",
  },
  skins: {
    en: "Skins: {carried} of {had}",
    ko: "스킨: {had}개 중 {carried}개",
    ja: "スキン：{had}個のうち{carried}個",
    zh: "皮肤：{carried} / {had} 款",
  },
} satisfies Messages;
