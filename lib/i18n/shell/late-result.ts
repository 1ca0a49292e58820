import type { Messages } from "../translate.ts";

export const lateResultMessages = {
  completed: {
    en: "Your last action went through",
    ko: "마지막 동작이 처리되었습니다",
    ja: "最後の操作が完了しました",
    zh: "上一步操作已完成",
  },
  refused: {
    en: "Your last action did not go through",
    ko: "마지막 동작이 처리되지 않았습니다",
    ja: "最後の操作は実行されませんでした",
    zh: "上一步操作未能完成",
  },
  reveal: { en: "See what you got", ko: "결과 보기", ja: "結果を見る", zh: "查看结果" },
  puzzleSolved: {
    en: "Your answer solved the daily puzzle.",
    ko: "오늘의 퍼즐을 풀었습니다.",
    ja: "今日のパズルに正解しました。",
    zh: "你解开了每日谜题。",
  },
  puzzleRated: {
    en: "Your answer to a puzzle was rated. Your puzzle rating is now {rating}.",
    ko: "퍼즐의 답이 반영되었습니다. 퍼즐 레이팅은 이제 {rating}입니다.",
    ja: "パズルの解答が反映されました。パズルレーティングは {rating} です。",
    zh: "你的谜题作答已计分，谜题等级分现为 {rating}。",
  },
  puzzleMissed: {
    en: "Your answer to the daily puzzle was not the winning move.",
    ko: "오늘의 퍼즐에 낸 답은 이기는 수가 아니었습니다.",
    ja: "今日のパズルの答えは、勝てる手ではありませんでした。",
    zh: "你提交的每日谜题答案不是制胜的一步。",
  },
  scored: { en: "Your score: {score}", ko: "점수: {score}", ja: "スコア：{score}", zh: "得分：{score}" },
  received: { en: "Received: {name}", ko: "획득: {name}", ja: "獲得：{name}", zh: "获得：{name}" },
  cared: {
    en: "{name} gained {gain} affinity.",
    ko: "{name}의 친밀도가 {gain} 올랐습니다.",
    ja: "{name}の親密度が{gain}上がりました。",
    zh: "{name}的亲密度提升了 {gain}。",
  },
  levelled: {
    en: "{name} reached level {level}.",
    ko: "{name}의 레벨이 올랐습니다: {level}",
    ja: "{name}がレベル{level}になりました。",
    zh: "{name}升到了 {level} 级。",
  },
} satisfies Messages;
