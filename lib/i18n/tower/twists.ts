import type { Twist } from "../../game/modes/tower/config.ts";
import type { Messages } from "../translate.ts";

export const twistNames = {
  doppelganger: { en: "Doppelganger", ko: "도플갱어", ja: "ドッペルゲンガー", zh: "分身" },
  homeGround: { en: "Home ground", ko: "홈그라운드", ja: "ホームグラウンド", zh: "主场" },
  kinship: { en: "Kinship", ko: "동족의 유대", ja: "同族の絆", zh: "同族羁绊" },
  underdogs: { en: "Underdogs", ko: "언더독", ja: "下剋上", zh: "以弱胜强" },
  lowCeiling: { en: "Low ceiling", ko: "낮은 천장", ja: "低い天井", zh: "低矮天花板" },
  thorns: { en: "Thorns", ko: "가시", ja: "いばら", zh: "荆棘" },
  steadfast: { en: "Steadfast", ko: "부동", ja: "不動", zh: "坚守" },
  ambush: { en: "Ambush", ko: "기습", ja: "奇襲", zh: "伏击" },
  throne: { en: "Throne", ko: "왕좌", ja: "玉座", zh: "王座" },
  rout: { en: "Rout", ko: "압승", ja: "圧勝", zh: "完胜" },
} satisfies Messages<Twist>;

export const twistEffects = {
  doppelganger: {
    en: "The enemy's last card is a copy of your strongest.",
    ko: "적의 마지막 카드가 내 가장 강한 카드의 복제가 됩니다.",
    ja: "敵の最後のカードが、あなたの最強カードの写しになります。",
    zh: "敌方最后一张牌变成你最强卡牌的复制。",
  },
  homeGround: {
    en: "Your {faction} cards gain +{bonus} on every side.",
    ko: "내 {faction} 카드는 모든 면이 +{bonus} 됩니다.",
    ja: "あなたの{faction}カードは全辺+{bonus}。",
    zh: "你的{faction}卡牌每边 +{bonus}。",
  },
  kinship: {
    en: "Your cards gain +1 on every side for each ally of their faction, up to +{bonus}.",
    ko: "내 카드는 같은 세력의 동료 한 장마다 모든 면이 +1 됩니다(최대 +{bonus}).",
    ja: "あなたのカードは同じ勢力の仲間1枚につき全辺+1（最大+{bonus}）。",
    zh: "你的卡牌每有一张同阵营队友，每边 +1，最多 +{bonus}。",
  },
  underdogs: {
    en: "Your Bronze cards gain +{bonus} on every side.",
    ko: "내 브론즈 카드는 모든 면이 +{bonus} 됩니다.",
    ja: "あなたのブロンズカードは全辺+{bonus}。",
    zh: "你的青铜卡牌每边 +{bonus}。",
  },
  lowCeiling: {
    en: "Your sides above {ceiling} start at {ceiling}.",
    ko: "내 카드에서 {ceiling}보다 높은 면은 {ceiling}부터 시작합니다.",
    ja: "あなたのカードの{ceiling}を超える辺は{ceiling}に下がります。",
    zh: "你的卡牌高于 {ceiling} 的边降为 {ceiling}。",
  },
  thorns: {
    en: "Enemy cards with no ability gain {counter}.",
    ko: "능력이 없는 적 카드가 ‘{counter}’ 능력을 얻습니다.",
    ja: "能力のない敵カードが「{counter}」を得ます。",
    zh: "没有能力的敌方卡牌获得“{counter}”。",
  },
  steadfast: {
    en: "Enemy cards with no ability gain {immunity}.",
    ko: "능력이 없는 적 카드가 ‘{immunity}’ 능력을 얻습니다.",
    ja: "能力のない敵カードが「{immunity}」を得ます。",
    zh: "没有能力的敌方卡牌获得“{immunity}”。",
  },
  ambush: {
    en: "The enemy always moves first.",
    ko: "적이 항상 먼저 둡니다.",
    ja: "必ず敵が先手です。",
    zh: "敌方总是先手。",
  },
  throne: {
    en: "To climb, win and hold the centre square.",
    ko: "가운데 칸을 차지한 채 이겨야 올라갑니다.",
    ja: "中央のマスを取ったまま勝つと上れます。",
    zh: "获胜且占有中央格才能上楼。",
  },
  rout: {
    en: "To climb, win with a score of {score} or more.",
    ko: "{score}점 이상으로 이겨야 올라갑니다.",
    ja: "{score}点以上で勝つと上れます。",
    zh: "以 {score} 分或以上获胜才能上楼。",
  },
} satisfies Messages<Twist>;
