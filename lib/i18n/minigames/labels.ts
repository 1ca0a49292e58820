import type { ProblemOf } from "../../game/kernel/definition.ts";
import { type Labels, under } from "../label.ts";
import type { Messages } from "../translate.ts";
import { minigameNames } from "./messages.ts";
import { minigamesName } from "./name.ts";

export const minigamesLabels = {
  minigames: minigamesName,
  "minigames.rushGame": minigameNames.rush,
  ...under(
    [
      "minigames.rushGame",
      "minigames.heistGame",
      "minigames.tapGame",
      "minigames.sorceryGame",
      "minigames.flipGame",
      "minigames.slideGame",
      "minigames.jumperGame",
    ],
    {
      scoreToClear: { en: "Score for a clear", ko: "클리어 점수", ja: "クリアに必要なスコア", zh: "通关分数" },
      payAtClear: {
        en: "Pay at that score (others in proportion)",
        ko: "그 점수의 보상(다른 점수는 비례)",
        ja: "そのスコアの報酬（他は比例）",
        zh: "该分数的奖励（其余按比例）",
      },
      payAtMost: { en: "Most paid for one game", ko: "한 판 최대 보상", ja: "1回の報酬上限", zh: "每局奖励上限" },
    },
  ),
  "minigames.rushGame.rushCalls": {
    en: "Calls in a game",
    ko: "한 판의 라운드 수",
    ja: "1ゲームの出題数",
    zh: "每局轮数",
  },
  "minigames.rushGame.rushCallSeconds": {
    en: "Seconds for a call",
    ko: "라운드당 시간(초)",
    ja: "1問の秒数",
    zh: "每轮秒数",
  },
  "minigames.rushGame.rushFirstRows": {
    en: "Rows of cards at the start",
    ko: "시작 시 카드 줄 수",
    ja: "開始時のカードの段数",
    zh: "开始时的卡牌行数",
  },
  "minigames.rushGame.rushLastRows": {
    en: "Rows of cards at the end",
    ko: "종료 시 카드 줄 수",
    ja: "終了時のカードの段数",
    zh: "结束时的卡牌行数",
  },
  "minigames.heistGame": minigameNames.heist,
  ...under(["minigames.heistGame", "minigames.sorceryGame", "minigames.slideGame"], {
    roundsSeconds: { en: "Length in seconds", ko: "제한 시간(초)", ja: "制限時間（秒）", zh: "时长（秒）" },
    roundsCount: { en: "Puzzles in a game", ko: "한 판의 퍼즐 수", ja: "1ゲームの問題数", zh: "每局关卡数" },
  }),
  ...under(["minigames.heistGame", "minigames.sorceryGame", "minigames.jumperGame"], {
    roundsLives: { en: "Lives", ko: "목숨", ja: "ライフ", zh: "生命数" },
  }),
  "minigames.heistGame.heistFirstGuards": {
    en: "Guards at the first vault",
    ko: "첫 금고의 경비병 수",
    ja: "最初の金庫の警備兵数",
    zh: "第一个金库的守卫数",
  },
  "minigames.heistGame.heistLastGuards": {
    en: "Guards at the last vault",
    ko: "마지막 금고의 경비병 수",
    ja: "最後の金庫の警備兵数",
    zh: "最后一个金库的守卫数",
  },
  "minigames.heistGame.heistSight": {
    en: "Squares that a guard sees",
    ko: "경비병의 시야(칸)",
    ja: "警備兵の視界（マス）",
    zh: "守卫的视野（格）",
  },
  "minigames.heistGame.heistWalls": {
    en: "Most walls in a room",
    ko: "방의 최대 벽 수",
    ja: "部屋の壁の最大数",
    zh: "房间内墙的上限",
  },
  "minigames.heistGame.heistForecasts": {
    en: "Vaults that show the guards' next look",
    ko: "다음 시야를 보여 주는 금고 수",
    ja: "次の視界を表示する金庫数",
    zh: "显示下一步视野的金库数",
  },
  "minigames.tapGame": minigameNames.tap,
  "minigames.tapGame.tapSeconds": {
    en: "Length in seconds",
    ko: "제한 시간(초)",
    ja: "制限時間（秒）",
    zh: "时长（秒）",
  },
  "minigames.tapGame.tapFirstGapMs": {
    en: "Time between cards at the start (ms)",
    ko: "시작 시 카드 간격(ms)",
    ja: "開始時の出現間隔（ms）",
    zh: "开始时的出牌间隔（毫秒）",
  },
  "minigames.tapGame.tapLastGapMs": {
    en: "Time between cards at the end (ms)",
    ko: "종료 시 카드 간격(ms)",
    ja: "終了時の出現間隔（ms）",
    zh: "结束时的出牌间隔（毫秒）",
  },
  "minigames.tapGame.tapFirstStayMs": {
    en: "Time a card stays at the start (ms)",
    ko: "시작 시 카드 유지 시간(ms)",
    ja: "開始時の表示時間（ms）",
    zh: "开始时的停留时间（毫秒）",
  },
  "minigames.tapGame.tapLastStayMs": {
    en: "Time a card stays at the end (ms)",
    ko: "종료 시 카드 유지 시간(ms)",
    ja: "終了時の表示時間（ms）",
    zh: "结束时的停留时间（毫秒）",
  },
  "minigames.tapGame.tapGoldPercent": {
    en: "Gold cards (%)",
    ko: "골드 카드 비율(%)",
    ja: "ゴールドの割合（%）",
    zh: "金卡比例（%）",
  },
  "minigames.tapGame.tapTrapPercent": {
    en: "Traps (%)",
    ko: "함정 비율(%)",
    ja: "ワナの割合（%）",
    zh: "陷阱比例（%）",
  },
  "minigames.slotGame": minigameNames.slot,
  "minigames.slotGame.slotSpinsPerDay": {
    en: "Spins in a day",
    ko: "하루 회전 횟수",
    ja: "1日の回転数",
    zh: "每日转动次数",
  },
  "minigames.slotGame.slotStakes": { en: "Stake", ko: "걸 금액", ja: "ベット額", zh: "投入额" },
  "minigames.slotGame.slotPairTimes": {
    en: "Two alike pays (times the stake)",
    ko: "두 장 일치 배율",
    ja: "2枚そろいの倍率",
    zh: "两张相同的倍数",
  },
  "minigames.slotGame.slotSymbols": {
    en: "Card on the reels",
    ko: "릴의 카드",
    ja: "リールのカード",
    zh: "转轮上的卡牌",
  },
  "minigames.slotGame.slotSymbols.slotStops": {
    en: "Places on each reel",
    ko: "릴당 칸 수",
    ja: "各リールのコマ数",
    zh: "每个转轮上的格数",
  },
  "minigames.slotGame.slotSymbols.slotTripleTimes": {
    en: "Three alike pays (times the stake)",
    ko: "세 장 일치 배율",
    ja: "3枚そろいの倍率",
    zh: "三张相同的倍数",
  },
  "minigames.sorceryGame": minigameNames.sorcery,
  "minigames.sorceryGame.sorceryFirstLength": {
    en: "Elements in the first recipe",
    ko: "첫 조합의 원소 수",
    ja: "最初のレシピの元素数",
    zh: "第一个配方的元素数",
  },
  "minigames.sorceryGame.sorceryLastLength": {
    en: "Elements in the last recipe",
    ko: "마지막 조합의 원소 수",
    ja: "最後のレシピの元素数",
    zh: "最后一个配方的元素数",
  },
  "minigames.flipGame": minigameNames.flip,
  "minigames.flipGame.flipBoards": { en: "Board", ko: "판", ja: "盤面", zh: "牌局" },
  "minigames.flipGame.flipBoards.flipMisses": {
    en: "Misses that end the game",
    ko: "게임이 끝나는 실패 횟수",
    ja: "ゲーム終了になるミス数",
    zh: "导致结束的失误次数",
  },
  "minigames.flipGame.flipBoards.flipFactions": {
    en: "Factions dealt (fewer look more alike)",
    ko: "등장 세력 수(적을수록 비슷함)",
    ja: "登場する勢力数（少ないほど似る）",
    zh: "出现的势力数（越少越相似）",
  },
  "minigames.slideGame": minigameNames.slide,
  "minigames.slideGame.slideFirstDistance": {
    en: "First picture: least steps from solved",
    ko: "첫 그림: 완성까지 최소 이동 수",
    ja: "最初の絵：完成までの最低手数",
    zh: "第一幅图：距完成的最少步数",
  },
  "minigames.slideGame.slideLastDistance": {
    en: "Last picture: least steps from solved",
    ko: "마지막 그림: 완성까지 최소 이동 수",
    ja: "最後の絵：完成までの最低手数",
    zh: "最后一幅图：距完成的最少步数",
  },
  "minigames.jumperGame": minigameNames.jumper,
  "minigames.jumperGame.jumperSeconds": {
    en: "Length in seconds",
    ko: "코스 길이(초)",
    ja: "コースの長さ（秒）",
    zh: "赛道时长（秒）",
  },
  "minigames.jumperGame.jumperFirstSpeed": {
    en: "Speed at the start",
    ko: "시작 속도",
    ja: "開始時の速さ",
    zh: "起始速度",
  },
  "minigames.jumperGame.jumperLastSpeed": {
    en: "Speed at the finish",
    ko: "도착 시 속도",
    ja: "ゴール時の速さ",
    zh: "终点速度",
  },
  "minigames.jumperGame.jumperFirstRestMs": {
    en: "Least rest between obstacles at the start (ms)",
    ko: "시작 시 장애물 사이 최소 여유(ms)",
    ja: "開始時の障害物間の最小余裕（ms）",
    zh: "开始时障碍间的最短间歇（毫秒）",
  },
  "minigames.jumperGame.jumperLastRestMs": {
    en: "Least rest between obstacles at the finish (ms)",
    ko: "도착 시 장애물 사이 최소 여유(ms)",
    ja: "ゴール時の障害物間の最小余裕（ms）",
    zh: "终点处障碍间的最短间歇（毫秒）",
  },
} satisfies Labels;

export const minigamesProblems = {
  slot_return_too_high: {
    en: "The slot would pay back {percent}% of its stakes. The most allowed is {limit}%.",
    ko: "슬롯의 환급률이 {percent}%가 됩니다. 최대 {limit}%까지 허용됩니다.",
    ja: "スロットの還元率が{percent}%になります。上限は{limit}%です。",
    zh: "转轮的返还率将为 {percent}%，上限为 {limit}%。",
  },
} satisfies Messages<ProblemOf<"minigames">>;
