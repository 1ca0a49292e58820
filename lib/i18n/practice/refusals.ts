import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const practiceRefusals = {
  practice_unplayable: {
    en: "A battle cannot go on from that position: its board is full, or a move in it breaks the rules.",
    ko: "그 국면에서는 배틀을 이어 갈 수 없습니다. 보드가 가득 찼거나 규칙에 어긋난 수가 있습니다.",
    ja: "その局面からはバトルを続けられません。盤が埋まっているか、ルールに反する手があります。",
    zh: "无法从该局面继续对战：棋盘已满，或其中有不合规则的一步。",
  },
} satisfies Messages<RefusalOf<"practice">>;
