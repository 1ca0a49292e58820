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
} satisfies Labels;
