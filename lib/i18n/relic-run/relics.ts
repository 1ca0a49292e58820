import type { Messages } from "../translate.ts";

export const relicMessages = {
  relics: { en: "Relics", ko: "유물", ja: "レリック", zh: "遗物" },
  none: { en: "None", ko: "없음", ja: "なし", zh: "无" },
  description: { en: "{when}: {what}", ko: "{when} {what}", ja: "{when}：{what}", zh: "{when}：{what}" },
} satisfies Messages;

export const relicMoments = {
  combatStart: { en: "When a fight starts", ko: "전투 시작 시", ja: "戦闘開始時", zh: "战斗开始时" },
  turnStart: { en: "When your turn starts", ko: "턴 시작 시", ja: "ターン開始時", zh: "回合开始时" },
  cardPlayed: {
    en: "When you play an Attack",
    ko: "공격 카드 사용 시",
    ja: "攻撃カードを出した時",
    zh: "打出攻击牌时",
  },
  combatReward: { en: "When you win a fight", ko: "전투 승리 시", ja: "戦闘勝利時", zh: "战斗胜利时" },
} satisfies Messages;

export const relicGains = {
  block: { en: "+{value} block", ko: "방어도 +{value}", ja: "ブロック+{value}", zh: "格挡 +{value}" },
  energy: { en: "+{value} energy", ko: "에너지 +{value}", ja: "エネルギー+{value}", zh: "能量 +{value}" },
  healOnAttack: { en: "+{value} HP", ko: "HP +{value}", ja: "HP+{value}", zh: "生命 +{value}" },
  gold: { en: "+{value} gold", ko: "골드 +{value}", ja: "ゴールド+{value}", zh: "金币 +{value}" },
} satisfies Messages;
