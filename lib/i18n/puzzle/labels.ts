import { sharedLabels } from "../admin/shared-labels.ts";
import type { Labels } from "../label.ts";
import { puzzleName } from "./name.ts";

export const puzzleLabels = {
  puzzle: puzzleName,
  "puzzle.formatId": {
    ...sharedLabels.formatId,
    hint: {
      en: "Hands are random, so the cap and growth do not apply. A change also replaces today's puzzle.",
      ko: "손패가 무작위이므로 코스트 상한과 성장은 적용되지 않습니다. 바꾸면 오늘의 퍼즐도 바뀝니다.",
      ja: "手札はランダムなので、コスト上限と育成は適用されません。変更すると今日のパズルも変わります。",
      zh: "手牌是随机的，因此费用上限和成长不适用。更改后今天的谜题也会更换。",
    },
  },
  themedPuzzles: {
    en: "Puzzles by theme",
    ko: "테마별 퍼즐",
    ja: "テーマ別パズル",
    zh: "主题谜题",
    hint: {
      en: "The coach's endless puzzles. They pay nothing.",
      ko: "코치의 무한 퍼즐입니다. 보상은 없습니다.",
      ja: "コーチのエンドレスパズルです。報酬はありません。",
      zh: "教练的无尽谜题，没有任何奖励。",
    },
  },
  "themedPuzzles.startingRating": {
    en: "Starting puzzle rating",
    ko: "시작 퍼즐 레이팅",
    ja: "初期パズルレーティング",
    zh: "初始谜题等级分",
  },
  "themedPuzzles.easierBy": {
    en: "Points below the player's rating",
    ko: "플레이어 레이팅보다 낮출 점수",
    ja: "プレイヤーのレーティングから引く点数",
    zh: "低于玩家等级分的分数",
    hint: {
      en: "At 0 a player solves about half of their puzzles, and at 200 about three in four.",
      ko: "0이면 퍼즐의 약 절반을, 200이면 약 4분의 3을 풉니다.",
      ja: "0なら約半分、200なら約4分の3のパズルが解けます。",
      zh: "设为 0 时玩家约能解开一半，设为 200 时约四分之三。",
    },
  },
  "themedPuzzles.estimate": {
    en: "A puzzle's estimated rating",
    ko: "퍼즐의 추정 레이팅",
    ja: "パズルの推定レーティング",
    zh: "谜题的估计等级分",
  },
  "themedPuzzles.estimate.base": {
    en: "The easiest puzzle",
    ko: "가장 쉬운 퍼즐",
    ja: "いちばん易しいパズル",
    zh: "最简单的谜题",
  },
  "themedPuzzles.estimate.perSquare": {
    en: "For each empty square past three",
    ko: "세 칸을 넘는 빈칸마다",
    ja: "3つを超える空きマスごと",
    zh: "空格超过三个后，每多一格",
  },
  "themedPuzzles.estimate.perLure": {
    en: "For each lure",
    ko: "미끼 수마다",
    ja: "誘いの手ごと",
    zh: "每个诱着",
    hint: {
      en: "A lure is a wrong move that flips more than the answer. Up to six count.",
      ko: "미끼 수는 정답보다 많이 뒤집는 오답입니다. 여섯 개까지 셉니다.",
      ja: "誘いの手とは、正解より多く返す誤答です。6つまで数えます。",
      zh: "诱着是比正解翻牌更多的错着，最多计六个。",
    },
  },
  "themedPuzzles.estimate.perDepth": {
    en: "For each further move to see ahead",
    ko: "더 내다봐야 하는 수마다",
    ja: "さらに先を読む一手ごと",
    zh: "每需多看一步",
    hint: { en: "Up to two count.", ko: "두 수까지 셉니다.", ja: "2手まで数えます。", zh: "最多计两步。" },
  },
} satisfies Labels;
