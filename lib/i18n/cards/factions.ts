import type { Element } from "../../game/engine/card.ts";
import type { Messages } from "../translate.ts";

export const regionNames = {
  water: { en: "Aqua Abyss", ko: "아쿠아 심연", ja: "アクアの深淵", zh: "碧水深渊" },
  fire: { en: "Ignis Cradle", ko: "이그니스 요람", ja: "イグニスの揺りかご", zh: "伊格尼斯摇篮" },
  air: { en: "Storm Peak", ko: "폭풍의 정점", ja: "嵐の頂", zh: "风暴之巅" },
  earth: { en: "Terra Core", ko: "테라 코어", ja: "テラ・コア", zh: "泰拉之核" },
  human: { en: "Iron Kingdom", ko: "철의 왕국", ja: "鉄の王国", zh: "钢铁王国" },
  undead: { en: "Shadow March", ko: "그림자 행진", ja: "影の辺境", zh: "暗影边境" },
  elf: { en: "Sylvan Glade", ko: "실반 글레이드", ja: "シルヴァンの森", zh: "森语林地" },
  dwarf: { en: "Deep Forge", ko: "심연 대장간", ja: "深淵の鍛冶場", zh: "深渊锻炉" },
  monster: { en: "Wild Expanse", ko: "야생의 황야", ja: "野生の荒野", zh: "蛮荒旷野" },
  robot: { en: "Cyber Core", ko: "사이버 코어", ja: "サイバー・コア", zh: "赛博核心" },
  dragon: { en: "Dragon Peak", ko: "용의 안식처", ja: "竜の安息地", zh: "龙栖之巅" },
} satisfies Messages<Element>;
