import type { Messages } from "../translate.ts";

export const thingNames = {
  chest: { en: "Chest", ko: "상자", ja: "宝箱", zh: "宝箱" },
  chestOpen: { en: "Opened chest", ko: "열린 상자", ja: "開いた宝箱", zh: "已开的宝箱" },
  bellflower: { en: "Bellflower", ko: "초롱꽃", ja: "ツリガネソウ", zh: "风铃草" },
  firewood: { en: "Firewood", ko: "장작", ja: "薪", zh: "木柴" },
  beacon: { en: "Brazier", ko: "화로", ja: "火鉢", zh: "火盆" },
  beaconLit: { en: "Lit brazier", ko: "불 붙은 화로", ja: "ともった火鉢", zh: "点燃的火盆" },
  gate: { en: "Sealed gate", ko: "봉인된 문", ja: "閉じた門", zh: "封印的传送门" },
  gateOpen: { en: "Gate", ko: "문", ja: "門", zh: "传送门" },
  bell: { en: "The Great Bell", ko: "큰 종", ja: "大鐘", zh: "大钟" },
} satisfies Messages;

export const goalLines = {
  speak: { en: "Speak to {name}", ko: "{name}에게 말 걸기", ja: "{name}と話す", zh: "与{name}交谈" },
  report: { en: "Go back to {name}", ko: "{name}에게 돌아가기", ja: "{name}のもとへ戻る", zh: "回去找{name}" },
  gather: { en: "Pick up: {name}", ko: "줍기: {name}", ja: "拾う：{name}", zh: "拾取：{name}" },
  hunt: { en: "Beat {name}", ko: "{name} 물리치기", ja: "{name}を倒す", zh: "击败{name}" },
  deliver: { en: "Take it to {name}", ko: "{name}에게 전달하기", ja: "{name}に届ける", zh: "送给{name}" },
  escort: { en: "Find {name}", ko: "{name} 찾기", ja: "{name}を見つける", zh: "找到{name}" },
  light: { en: "Light the next brazier", ko: "다음 화로에 불 붙이기", ja: "次の火鉢をともす", zh: "点燃下一个火盆" },
  open: { en: "Open the chest", ko: "상자 열기", ja: "宝箱を開ける", zh: "打开宝箱" },
  leave: { en: "Go through the gate", ko: "문으로 들어가기", ja: "門をくぐる", zh: "穿过传送门" },
  ring: { en: "Go to the Great Bell", ko: "큰 종으로 가기", ja: "大鐘へ向かう", zh: "前往大钟" },
} satisfies Messages;
