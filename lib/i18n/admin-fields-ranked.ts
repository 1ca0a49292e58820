import type { Messages } from "./translate.ts";

export const rankedFieldNames = {
  ranked: { en: "Ranked play", ko: "랭킹 대전", ja: "ランク戦", zh: "排位赛" },
  seasons: { en: "Seasons", ko: "시즌", ja: "シーズン", zh: "赛季" },
  startingRating: { en: "Starting rating", ko: "시작 레이팅", ja: "初期レート", zh: "初始积分" },
  placementBattles: {
    en: "Battles before a player is placed",
    ko: "배치에 필요한 배틀 수",
    ja: "順位が付くまでのバトル数",
    zh: "定级所需场数",
  },
  ratingWindow: {
    en: "Widest rating gap to a saved deck",
    ko: "저장된 덱과의 최대 레이팅 차이",
    ja: "保存デッキとの最大レート差",
    zh: "与已存卡组的最大积分差",
  },
  powerWindowPercent: {
    en: "Widest power gap to a saved deck (%)",
    ko: "저장된 덱과의 최대 전투력 차이(%)",
    ja: "保存デッキとの最大パワー差（%）",
    zh: "与已存卡组的最大战力差（%）",
  },
  levelRatings: { en: "Rating of AI level", ko: "AI 레벨별 레이팅", ja: "AIレベルごとのレート", zh: "AI 等级积分" },
  tiers: { en: "Tier", ko: "티어", ja: "ティア", zh: "段位" },
  fromRating: { en: "From this rating", ko: "최소 레이팅", ja: "最低レート", zh: "最低积分" },
  seasonPay: {
    en: "Pay for every placed player",
    ko: "배치를 마친 모든 플레이어의 보상",
    ja: "順位が付いた全員への報酬",
    zh: "所有已定级玩家的奖励",
  },
  prizes: {
    en: "Skin by final rating",
    ko: "최종 레이팅별 스킨",
    ja: "最終レート別スキン",
    zh: "按最终积分发放的皮肤",
  },
  topLevel: {
    en: "Strongest AI level met",
    ko: "만나는 최고 AI 레벨",
    ja: "当たる最高AIレベル",
    zh: "可遇到的最高 AI 等级",
  },
  seasonPrize: { en: "Only as a season's reward", ko: "시즌 보상 전용", ja: "シーズン報酬限定", zh: "仅限赛季奖励" },
} satisfies Messages;

export const rankedProblems = {
  same_start: {
    en: "Season “{id}” starts at the same moment.",
    ko: "“{id}” 시즌과 시작 시각이 같습니다.",
    ja: "シーズン「{id}」と開始日時が同じです。",
    zh: "与赛季“{id}”的开始时间相同。",
  },
  season_begun: {
    en: "This season has begun, so its start cannot move. Add a new season to end it.",
    ko: "이미 시작한 시즌은 시작 시각을 바꿀 수 없습니다. 끝내려면 새 시즌을 추가하세요.",
    ja: "開始済みのシーズンの開始日時は変更できません。終了するには新しいシーズンを追加してください。",
    zh: "赛季已开始，无法更改开始时间。要结束它，请添加新赛季。",
  },
} satisfies Messages;
