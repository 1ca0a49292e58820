import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const puzzleRefusals = {
  puzzle_not_today: {
    en: "That puzzle's day is over, so the answer was not counted.",
    ko: "그 퍼즐의 날짜가 지나 답이 기록되지 않았습니다.",
    ja: "そのパズルの日付が過ぎたため、解答は記録されませんでした。",
    zh: "该谜题已过期，本次作答未被记录。",
  },
  puzzle_changed: {
    en: "The puzzle's rules have changed, so the answer was not counted.",
    ko: "퍼즐의 규칙이 바뀌어 답이 기록되지 않았습니다.",
    ja: "パズルのルールが変わったため、解答は記録されませんでした。",
    zh: "谜题规则已更改，本次作答未被记录。",
  },
  puzzle_solved: {
    en: "You have already solved today's puzzle.",
    ko: "오늘의 퍼즐은 이미 풀었습니다.",
    ja: "今日のパズルはすでに解いています。",
    zh: "你已经解开了今天的谜题。",
  },
  puzzle_not_made: {
    en: "Today's puzzle could not be made. There is a new one tomorrow.",
    ko: "오늘의 퍼즐을 만들지 못했습니다. 내일 새 퍼즐이 나옵니다.",
    ja: "今日のパズルを作成できませんでした。明日は新しいパズルがあります。",
    zh: "今天的谜题未能生成，明天会有新的谜题。",
  },
  puzzle_rated: {
    en: "This puzzle has already had its rated answer. You can go on trying it.",
    ko: "이 퍼즐의 답은 이미 레이팅에 반영되었습니다. 계속 풀어 볼 수는 있습니다.",
    ja: "このパズルの解答はすでにレーティングに反映されています。続けて挑戦することはできます。",
    zh: "这道谜题的作答已计入等级分。你仍可以继续尝试。",
  },
  puzzle_unproved: {
    en: "The solver could not prove that this position is a puzzle.",
    ko: "솔버가 이 국면이 퍼즐임을 증명하지 못했습니다.",
    ja: "ソルバーはこの局面がパズルであることを証明できませんでした。",
    zh: "求解器无法证明这个局面是一道谜题。",
  },
} satisfies Messages<RefusalOf<"puzzle">>;
