import type { Messages } from "../translate.ts";

export const slideFieldNames = {
  slideFirstDistance: {
    en: "First picture: least steps from solved",
    ko: "첫 그림: 완성까지 최소 이동 수",
    ja: "最初の絵：完成までの最低手数",
    zh: "第一幅图：距完成的最少步数",
  },
  slideLastDistance: {
    en: "Last picture: least steps from solved",
    ko: "마지막 그림: 완성까지 최소 이동 수",
    ja: "最後の絵：完成までの最低手数",
    zh: "最后一幅图：距完成的最少步数",
  },
} satisfies Messages;
