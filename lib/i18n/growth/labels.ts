import { type Labels, under } from "../label.ts";
import { careWords } from "./care.ts";

export const growthLabels = {
  growth: { en: "Growth and care", ko: "성장과 돌봄", ja: "育成とお世話", zh: "成长与照顾" },
  "growth.battleExperience": {
    en: "Experience from a battle",
    ko: "배틀 경험치",
    ja: "バトルの経験値",
    zh: "对战经验",
  },
  "growth.levelCosts": {
    en: "Experience for each next level",
    ko: "레벨별 필요 경험치",
    ja: "各レベルの必要経験値",
    zh: "每级所需经验",
  },
  "growth.pointLevels": {
    en: "Levels that add a point",
    ko: "능력치가 오르는 레벨",
    ja: "数値が上がるレベル",
    zh: "增加点数的等级",
  },
  "growth.pointAffinities": {
    en: "Affinities that add a point",
    ko: "능력치가 오르는 친밀도",
    ja: "数値が上がる親密度",
    zh: "增加点数的亲密度",
  },
  "growth.maxAffinity": { en: "Highest affinity", ko: "최대 친밀도", ja: "親密度の上限", zh: "亲密度上限" },
  "growth.affinityPerDay": {
    en: "Most affinity a hero gains a day",
    ko: "영웅별 하루 친밀도 한도",
    ja: "ヒーローごとの1日の親密度上限",
    zh: "每位英雄每日亲密度上限",
  },
  "growth.startingNeeds": {
    en: "A hero before any care",
    ko: "돌보기 전 상태",
    ja: "お世話前の状態",
    zh: "照料前的状态",
  },
  ...under(
    [
      "growth.startingNeeds",
      "growth.driftPerHour",
      "growth.careActions.feed",
      "growth.careActions.play",
      "growth.careActions.train",
      "growth.careActions.rest",
    ],
    {
      hunger: careWords.hunger,
      happiness: careWords.happiness,
      fatigue: careWords.fatigue,
    },
  ),
  "growth.driftPerHour": { en: "Change each hour", ko: "시간당 변화", ja: "1時間ごとの変化", zh: "每小时变化" },
  "growth.careActions": { en: "What care does", ko: "돌봄 효과", ja: "お世話の効果", zh: "照料效果" },
  "growth.careActions.feed": careWords.feed,
  ...under(
    ["growth.careActions.feed", "growth.careActions.play", "growth.careActions.train", "growth.careActions.rest"],
    {
      experience: careWords.experience,
      affinity: careWords.affinity,
      timesPerHero: {
        en: "Times a day for each hero",
        ko: "영웅별 하루 횟수",
        ja: "ヒーローごとの1日の回数",
        zh: "每位英雄每日次数",
      },
    },
  ),
  "growth.careActions.play": careWords.play,
  "growth.careActions.train": careWords.train,
  "growth.careActions.rest": careWords.rest,
} satisfies Labels;
