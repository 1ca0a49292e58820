import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const carryOverParts = {
  sns: { en: "{count} SNS", ko: "{count} SNS", ja: "{count} SNS", zh: "{count} SNS" },
  cards: { en: "{count|# card|# cards}", ko: "카드: {count}", ja: "カード：{count}", zh: "卡牌：{count}" },
  pity: {
    en: "{count|# draw|# draws} towards pity",
    ko: "천장 누적 횟수: {count}",
    ja: "天井までの累計回数：{count}",
    zh: "保底累计次数：{count}",
  },
  experience: {
    en: "{count} hero experience",
    ko: "영웅 경험치: {count}",
    ja: "ヒーローの経験値：{count}",
    zh: "英雄经验：{count}",
  },
  affinity: { en: "{count} affinity", ko: "친밀도: {count}", ja: "親密度：{count}", zh: "亲密度：{count}" },
  gear: { en: "{count|# piece|# pieces} of gear", ko: "장비: {count}", ja: "装備：{count}", zh: "装备：{count}" },
  skins: { en: "{count|# skin|# skins}", ko: "스킨: {count}", ja: "スキン：{count}", zh: "皮肤：{count}" },
  needs: { en: "Heroes' needs", ko: "영웅의 컨디션", ja: "ヒーローのコンディション", zh: "英雄的状态" },
  nickname: { en: "Nickname", ko: "닉네임", ja: "ニックネーム", zh: "昵称" },
  avatar: { en: "Avatar", ko: "아바타", ja: "アバター", zh: "头像" },
  deck: { en: "The deck in use", ko: "사용 중인 덱", ja: "使用中のデッキ", zh: "当前卡组" },
  savedDecks: {
    en: "{count|# saved deck|# saved decks}",
    ko: "저장한 덱: {count}",
    ja: "保存したデッキ：{count}",
    zh: "已保存的卡组：{count}",
  },
  record: { en: "Wins, draws and losses", ko: "승·무·패 전적", ja: "勝ち・引き分け・負けの戦績", zh: "胜平负战绩" },
  history: {
    en: "{count|# battle|# battles} in the history",
    ko: "배틀 기록: {count}",
    ja: "バトルの履歴：{count}",
    zh: "对战记录：{count}",
  },
  battle: { en: "The running battle", ko: "진행 중인 배틀", ja: "進行中のバトル", zh: "进行中的对战" },
} satisfies Messages<PartOf<"carryOver">>;
