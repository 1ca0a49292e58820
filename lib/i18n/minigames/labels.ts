import type { ProblemOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";
import { heistFieldNames } from "./heist-labels.ts";
import { jumperFieldNames } from "./jumper-labels.ts";
import { minigameNames } from "./messages.ts";
import { minigamesName } from "./name.ts";
import { roundsFieldNames } from "./rounds-labels.ts";
import { slideFieldNames } from "./slide-labels.ts";
import { sorceryFieldNames } from "./sorcery-labels.ts";

export const minigamesFieldNames = {
  ...roundsFieldNames,
  ...heistFieldNames,
  ...sorceryFieldNames,
  ...slideFieldNames,
  ...jumperFieldNames,
  minigames: minigamesName,
  rushGame: minigameNames.rush,
  tapGame: minigameNames.tap,
  slotGame: minigameNames.slot,
  flipGame: minigameNames.flip,
  heistGame: minigameNames.heist,
  sorceryGame: minigameNames.sorcery,
  slideGame: minigameNames.slide,
  jumperGame: minigameNames.jumper,
  scoreToClear: { en: "Score for a clear", ko: "클리어 점수", ja: "クリアに必要なスコア", zh: "通关分数" },
  payAtClear: {
    en: "Pay at that score (others in proportion)",
    ko: "그 점수의 보상(다른 점수는 비례)",
    ja: "そのスコアの報酬（他は比例）",
    zh: "该分数的奖励（其余按比例）",
  },
  payAtMost: { en: "Most paid for one game", ko: "한 판 최대 보상", ja: "1回の報酬上限", zh: "每局奖励上限" },
  tapSeconds: { en: "Length in seconds", ko: "제한 시간(초)", ja: "制限時間（秒）", zh: "时长（秒）" },
  tapFirstGapMs: {
    en: "Time between cards at the start (ms)",
    ko: "시작 시 카드 간격(ms)",
    ja: "開始時の出現間隔（ms）",
    zh: "开始时的出牌间隔（毫秒）",
  },
  tapLastGapMs: {
    en: "Time between cards at the end (ms)",
    ko: "종료 시 카드 간격(ms)",
    ja: "終了時の出現間隔（ms）",
    zh: "结束时的出牌间隔（毫秒）",
  },
  tapFirstStayMs: {
    en: "Time a card stays at the start (ms)",
    ko: "시작 시 카드 유지 시간(ms)",
    ja: "開始時の表示時間（ms）",
    zh: "开始时的停留时间（毫秒）",
  },
  tapLastStayMs: {
    en: "Time a card stays at the end (ms)",
    ko: "종료 시 카드 유지 시간(ms)",
    ja: "終了時の表示時間（ms）",
    zh: "结束时的停留时间（毫秒）",
  },
  tapGoldPercent: { en: "Gold cards (%)", ko: "골드 카드 비율(%)", ja: "ゴールドの割合（%）", zh: "金卡比例（%）" },
  tapTrapPercent: { en: "Traps (%)", ko: "함정 비율(%)", ja: "ワナの割合（%）", zh: "陷阱比例（%）" },
  rushCalls: { en: "Calls in a game", ko: "한 판의 라운드 수", ja: "1ゲームの出題数", zh: "每局轮数" },
  rushCallSeconds: { en: "Seconds for a call", ko: "라운드당 시간(초)", ja: "1問の秒数", zh: "每轮秒数" },
  rushFirstRows: {
    en: "Rows of cards at the start",
    ko: "시작 시 카드 줄 수",
    ja: "開始時のカードの段数",
    zh: "开始时的卡牌行数",
  },
  rushLastRows: {
    en: "Rows of cards at the end",
    ko: "종료 시 카드 줄 수",
    ja: "終了時のカードの段数",
    zh: "结束时的卡牌行数",
  },
  flipBoards: { en: "Board", ko: "판", ja: "盤面", zh: "牌局" },
  flipMisses: {
    en: "Misses that end the game",
    ko: "게임이 끝나는 실패 횟수",
    ja: "ゲーム終了になるミス数",
    zh: "导致结束的失误次数",
  },
  flipFactions: {
    en: "Factions dealt (fewer look more alike)",
    ko: "등장 세력 수(적을수록 비슷함)",
    ja: "登場する勢力数（少ないほど似る）",
    zh: "出现的势力数（越少越相似）",
  },
  slotSpinsPerDay: { en: "Spins in a day", ko: "하루 회전 횟수", ja: "1日の回転数", zh: "每日转动次数" },
  slotStakes: { en: "Stake", ko: "걸 금액", ja: "ベット額", zh: "投入额" },
  slotPairTimes: {
    en: "Two alike pays (times the stake)",
    ko: "두 장 일치 배율",
    ja: "2枚そろいの倍率",
    zh: "两张相同的倍数",
  },
  slotSymbols: { en: "Card on the reels", ko: "릴의 카드", ja: "リールのカード", zh: "转轮上的卡牌" },
  slotStops: { en: "Places on each reel", ko: "릴당 칸 수", ja: "各リールのコマ数", zh: "每个转轮上的格数" },
  slotTripleTimes: {
    en: "Three alike pays (times the stake)",
    ko: "세 장 일치 배율",
    ja: "3枚そろいの倍率",
    zh: "三张相同的倍数",
  },
} satisfies Messages;

export const minigamesProblems = {
  slot_return_too_high: {
    en: "The slot would pay back {percent}% of its stakes. The most allowed is {limit}%.",
    ko: "슬롯의 환급률이 {percent}%가 됩니다. 최대 {limit}%까지 허용됩니다.",
    ja: "スロットの還元率が{percent}%になります。上限は{limit}%です。",
    zh: "转轮的返还率将为 {percent}%，上限为 {limit}%。",
  },
} satisfies Messages<ProblemOf<"minigames">>;
