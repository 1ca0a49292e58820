import type { AbilityType, Element, Rarity } from "../../game/engine/card.ts";
import type { Messages } from "../translate.ts";

export const cardMessages = {
  describe: {
    en: "{name}, {rarity}: top {top}, right {right}, bottom {bottom}, left {left}",
    ko: "{name}, {rarity}: 위 {top}, 오른쪽 {right}, 아래 {bottom}, 왼쪽 {left}",
    ja: "{name}、{rarity}：上{top}、右{right}、下{bottom}、左{left}",
    zh: "{name}，{rarity}：上 {top}，右 {right}，下 {bottom}，左 {left}",
  },
  power: { en: "Power {power}", ko: "전투력 {power}", ja: "戦闘力 {power}", zh: "战力 {power}" },
  cost: { en: "Cost {cost}", ko: "코스트 {cost}", ja: "コスト{cost}", zh: "费用 {cost}" },
  level: { en: "Lv.{level}", ko: "Lv.{level}", ja: "Lv.{level}", zh: "Lv.{level}" },
  cardLevel: { en: "Card level {level}", ko: "카드 레벨 {level}", ja: "カードレベル{level}", zh: "卡牌等级 {level}" },
  unknown: { en: "Card {id}", ko: "{id}번 카드", ja: "カード{id}", zh: "{id} 号卡牌" },
} satisfies Messages;

export const rarityNames = {
  bronze: { en: "Bronze", ko: "브론즈", ja: "ブロンズ", zh: "青铜" },
  silver: { en: "Silver", ko: "실버", ja: "シルバー", zh: "白银" },
  gold: { en: "Gold", ko: "골드", ja: "ゴールド", zh: "黄金" },
  platinum: { en: "Platinum", ko: "플래티넘", ja: "プラチナ", zh: "铂金" },
  diamond: { en: "Diamond", ko: "다이아몬드", ja: "ダイヤモンド", zh: "钻石" },
  legendary: { en: "Legendary", ko: "레전더리", ja: "レジェンダリー", zh: "传说" },
} satisfies Messages<Rarity>;

export const factionNames = {
  water: { en: "Water", ko: "물", ja: "水", zh: "水" },
  fire: { en: "Fire", ko: "불", ja: "火", zh: "火" },
  air: { en: "Air", ko: "바람", ja: "風", zh: "风" },
  earth: { en: "Earth", ko: "대지", ja: "大地", zh: "大地" },
  human: { en: "Human", ko: "인간", ja: "人間", zh: "人类" },
  undead: { en: "Undead", ko: "언데드", ja: "アンデッド", zh: "亡灵" },
  elf: { en: "Elf", ko: "엘프", ja: "エルフ", zh: "精灵" },
  dwarf: { en: "Dwarf", ko: "드워프", ja: "ドワーフ", zh: "矮人" },
  monster: { en: "Monster", ko: "몬스터", ja: "モンスター", zh: "魔兽" },
  robot: { en: "Robot", ko: "로봇", ja: "ロボット", zh: "机械" },
  dragon: { en: "Dragon", ko: "드래곤", ja: "ドラゴン", zh: "巨龙" },
} satisfies Messages<Element>;

export const abilityNames = {
  SHIELD: { en: "Shield", ko: "방패", ja: "シールド", zh: "护盾" },
  WALL: { en: "Wall", ko: "성벽", ja: "ウォール", zh: "壁垒" },
  IMMUNITY: { en: "Immunity", ko: "면역", ja: "免疫", zh: "免疫" },
  PIERCE: { en: "Pierce", ko: "관통", ja: "貫通", zh: "穿透" },
  COUNTER: { en: "Counter", ko: "반격", ja: "カウンター", zh: "反击" },
  OMNIBOOST: { en: "Omniboost", ko: "전체 강화", ja: "全体強化", zh: "全体强化" },
  TIME_WARP: { en: "Time Warp", ko: "시간 왜곡", ja: "タイムワープ", zh: "时间扭曲" },
} satisfies Messages<AbilityType>;

export const abilityEffects = {
  SHIELD: {
    en: "Defends with +{value} on every side.",
    ko: "방어할 때 모든 면 +{value}.",
    ja: "防御時、全ての辺が+{value}。",
    zh: "防守时每条边 +{value}。",
  },
  WALL: {
    en: "A direct attack cannot flip it; a combo or counter can.",
    ko: "직접 공격에는 뒤집히지 않습니다. 콤보와 반격에는 뒤집힙니다.",
    ja: "直接攻撃では返されません。コンボとカウンターは有効です。",
    zh: "不会被直接攻击翻转，但连击和反击有效。",
  },
  IMMUNITY: {
    en: "A combo or counter cannot flip it; a direct attack can.",
    ko: "콤보와 반격에는 뒤집히지 않습니다. 직접 공격에는 뒤집힙니다.",
    ja: "コンボとカウンターでは返されません。直接攻撃は有効です。",
    zh: "不会被连击或反击翻转，但直接攻击有效。",
  },
  PIERCE: {
    en: "Ignores Shield and Wall when it attacks.",
    ko: "공격할 때 방패와 성벽을 무시합니다.",
    ja: "攻撃時、シールドとウォールを無視します。",
    zh: "攻击时无视护盾和壁垒。",
  },
  COUNTER: {
    en: "Takes a card that is placed beside it and fails to flip it.",
    ko: "옆에 놓인 카드가 자신을 뒤집지 못하면 그 카드를 빼앗습니다.",
    ja: "隣に置かれたカードが返しに失敗すると、そのカードを奪います。",
    zh: "放在旁边却未能翻转它的卡牌会被它夺走。",
  },
  OMNIBOOST: {
    en: "When placed, it and every ally on the board gain +{value} on all sides.",
    ko: "놓을 때 자신과 보드 위 모든 아군의 모든 면 +{value}.",
    ja: "配置時、自身と盤上の味方全員の全ての辺が+{value}。",
    zh: "放置时，自身和场上所有友方每条边 +{value}。",
  },
  TIME_WARP: {
    en: "The other side's next turn is skipped.",
    ko: "상대의 다음 턴을 건너뜁니다.",
    ja: "相手の次のターンを飛ばします。",
    zh: "跳过对方的下一回合。",
  },
} satisfies Messages<AbilityType>;
