import type { ProblemOf } from "../../game/kernel/definition.ts";
import { type Labels, under } from "../label.ts";
import type { Messages } from "../translate.ts";

export const ratingLabels = {
  ranked: { en: "Ranked play", ko: "랭킹 대전", ja: "ランク戦", zh: "排位赛" },
  "ranked.startingRating": { en: "Starting rating", ko: "시작 레이팅", ja: "初期レート", zh: "初始积分" },
  "ranked.placementBattles": {
    en: "Battles before a player is placed",
    ko: "배치에 필요한 배틀 수",
    ja: "順位が付くまでのバトル数",
    zh: "定级所需场数",
  },
  "ranked.ratingWindow": {
    en: "Widest rating gap to a saved deck",
    ko: "저장된 덱과의 최대 레이팅 차이",
    ja: "保存デッキとの最大レート差",
    zh: "与已存卡组的最大积分差",
  },
  "ranked.powerWindowPercent": {
    en: "Widest power gap to a saved deck (%)",
    ko: "저장된 덱과의 최대 전투력 차이(%)",
    ja: "保存デッキとの最大パワー差（%）",
    zh: "与已存卡组的最大战力差（%）",
  },
  "ranked.levelRatings": {
    en: "Rating of AI level",
    ko: "AI 레벨별 레이팅",
    ja: "AIレベルごとのレート",
    zh: "AI 等级积分",
  },
  "ranked.tiers": { en: "Tier", ko: "티어", ja: "ティア", zh: "段位" },
  ...under(["ranked.tiers", "seasons.prizes"], {
    fromRating: { en: "From this rating", ko: "최소 레이팅", ja: "最低レート", zh: "最低积分" },
  }),

  seasons: { en: "Seasons", ko: "시즌", ja: "シーズン", zh: "赛季" },
  "seasons.seasonPay": {
    en: "Pay for every placed player",
    ko: "배치를 마친 모든 플레이어의 보상",
    ja: "順位が付いた全員への報酬",
    zh: "所有已定级玩家的奖励",
  },
  "seasons.prizes": {
    en: "Skin by final rating",
    ko: "최종 레이팅별 스킨",
    ja: "最終レート別スキン",
    zh: "按最终积分发放的皮肤",
  },
} satisfies Labels;

export const ratingProblems = {
  same_start: {
    en: "Season “{id}” starts at the same moment.",
    ko: "“{id}” 시즌과 시작 시각이 같습니다.",
    ja: "シーズン「{id}」と開始日時が同じです。",
    zh: "与赛季“{id}”的开始时间相同。",
  },
  season_begun: {
    en: "By the time this version starts, the season has begun, so it cannot be moved or retired. Add a new season to end it.",
    ko: "이 버전이 적용될 때 이미 시작한 시즌이므로 옮기거나 종료 처리할 수 없습니다. 끝내려면 새 시즌을 추가하세요.",
    ja: "このバージョンの開始時点でシーズンは始まっているため、日時の変更や提供終了はできません。終了するには新しいシーズンを追加してください。",
    zh: "此版本生效时该赛季已开始，无法更改时间或下架。要结束它，请添加新赛季。",
  },
  season_backdated: {
    en: "This start is more than {days|# day|# days} before the version's own, and would end season “{id}” at once. Check the date.",
    ko: "시작 시각이 이 버전의 적용보다 {days}일 넘게 앞서며, “{id}” 시즌이 즉시 끝납니다. 날짜를 확인하세요.",
    ja: "開始日時がこのバージョンの開始より{days}日以上前で、シーズン「{id}」がただちに終了します。日付を確認してください。",
    zh: "开始时间比此版本生效早 {days} 天以上，会立即结束赛季“{id}”。请检查日期。",
  },
  season_ends_now: {
    en: "This ends season “{id}” at once: its rewards go out and ratings reset. A rollback does not undo that.",
    ko: "“{id}” 시즌이 즉시 끝나 보상이 발송되고 레이팅이 초기화됩니다. 롤백해도 되돌릴 수 없습니다.",
    ja: "シーズン「{id}」がただちに終了し、報酬の送付とレーティングのリセットが行われます。ロールバックでは戻せません。",
    zh: "赛季“{id}”将立即结束，发放奖励并重置积分。回滚无法撤销。",
  },
} satisfies Messages<ProblemOf<"rating">>;
