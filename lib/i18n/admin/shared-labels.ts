import { factionNames, rarityNames } from "../cards/messages.ts";
import type { Labels } from "../label.ts";

/** The fields and choices of shapes that many sections share, by name. A label for the whole path comes first. */
export const sharedLabels = {
  ...rarityNames,
  ...factionNames,

  // An entry of a list.
  id: {
    en: "ID",
    ko: "ID",
    ja: "ID",
    zh: "ID",
    hint: {
      en: "Cannot be changed once published. Cards and floors use a number; the rest use letters, digits and hyphens.",
      ko: "게시한 뒤에는 바꿀 수 없습니다. 카드와 층은 숫자, 나머지는 영문자, 숫자, 하이픈을 씁니다.",
      ja: "公開後は変更できません。カードと階は数字、その他は英字、数字、ハイフンです。",
      zh: "发布后不可更改。卡牌和楼层用数字，其余用英文字母、数字和连字符。",
    },
  },
  name: { en: "Name", ko: "이름", ja: "名前", zh: "名称" },
  retired: {
    en: "Retired",
    ko: "종료됨",
    ja: "提供終了",
    zh: "已下架",
    hint: {
      en: "No longer offered. Owners keep what they have.",
      ko: "더 이상 제공하지 않습니다. 보유한 플레이어는 그대로 가집니다.",
      ja: "以後は提供されません。所持者はそのまま使えます。",
      zh: "不再提供，已拥有的玩家不受影响。",
    },
  },
  price: { en: "Price", ko: "가격", ja: "価格", zh: "价格" },
  startsAt: { en: "Start", ko: "시작", ja: "開始", zh: "开始" },
  element: { en: "Faction", ko: "세력", ja: "勢力", zh: "势力" },

  // A mode.
  open: { en: "Open to players", ko: "플레이어에게 공개", ja: "プレイヤーに公開", zh: "向玩家开放" },
  snsPerDay: { en: "Most paid in a day", ko: "하루 최대 지급량", ja: "1日の支給上限", zh: "每日发放上限" },

  // A reward.
  reward: { en: "Reward", ko: "보상", ja: "報酬", zh: "奖励" },
  firstKillReward: { en: "First-kill reward", ko: "첫 토벌 보상", ja: "初討伐報酬", zh: "首次讨伐奖励" },
  sns: { en: "SNS", ko: "SNS", ja: "SNS", zh: "SNS" },
  cardId: { en: "Card", ko: "카드", ja: "カード", zh: "卡牌" },
  gearId: { en: "Gear", ko: "장비", ja: "装備", zh: "装备" },
  skinId: { en: "Skin", ko: "스킨", ja: "スキン", zh: "皮肤" },
  itemId: { en: "Loadout item", ko: "로드아웃 아이템", ja: "ロードアウト品", zh: "配装物品" },
  cards: { en: "Cards", ko: "카드", ja: "カード", zh: "卡牌" },
  gear: { en: "Gear", ko: "장비", ja: "装備", zh: "装备" },
  skins: { en: "Skins", ko: "스킨", ja: "スキン", zh: "皮肤" },
  items: { en: "Loadout items", ko: "로드아웃 아이템", ja: "ロードアウト品", zh: "配装物品" },
  rarity: { en: "Edition", ko: "등급", ja: "レア度", zh: "稀有度" },
  count: { en: "Copies", ko: "수량", ja: "枚数", zh: "张数" },

  // An encounter.
  enemyCards: { en: "Enemy card", ko: "적 카드", ja: "敵のカード", zh: "敌方卡牌" },
  aiLevel: { en: "AI level (1 to 5)", ko: "AI 레벨(1~5)", ja: "AIレベル（1〜5）", zh: "AI 等级（1 至 5）" },
  sideBonus: { en: "Added to every side", ko: "모든 면에 더하는 값", ja: "全ての辺への加算", zh: "每边加值" },
  formatId: {
    en: "Format",
    ko: "포맷",
    ja: "フォーマット",
    zh: "赛制",
    hint: {
      en: "The player brings their deck for it. The enemy has its trait, and may cost more than the cap.",
      ko: "플레이어는 이 포맷의 덱으로 싸웁니다. 적은 특성을 받으며 코스트 상한을 넘어도 됩니다.",
      ja: "プレイヤーはこのフォーマットのデッキで戦います。敵は特性を持ち、コスト上限を超えても構いません。",
      zh: "玩家使用该赛制的卡组。敌人拥有特性，且不受费用上限限制。",
    },
  },

  // A card's sides.
  top: { en: "Top", ko: "위", ja: "上", zh: "上" },
  right: { en: "Right", ko: "오른쪽", ja: "右", zh: "右" },
  bottom: { en: "Bottom", ko: "아래", ja: "下", zh: "下" },
  left: { en: "Left", ko: "왼쪽", ja: "左", zh: "左" },

  // A pack.
  tenPrice: { en: "Price of ten", ko: "10회 가격", ja: "10連の価格", zh: "十连价格" },
  rates: { en: "Rates", ko: "확률", ja: "確率", zh: "概率" },

  // An amount for each outcome of a battle, or each grade of gear.
  win: { en: "Win", ko: "승리", ja: "勝利", zh: "胜利" },
  draw: { en: "Draw", ko: "무승부", ja: "引き分け", zh: "平局" },
  loss: { en: "Loss", ko: "패배", ja: "敗北", zh: "失败" },
  plusOne: { en: "+1 gear", ko: "+1 장비", ja: "+1装備", zh: "+1 装备" },
  plusTwo: { en: "+2 gear", ko: "+2 장비", ja: "+2装備", zh: "+2 装备" },
  plusThree: { en: "+3 gear", ko: "+3 장비", ja: "+3装備", zh: "+3 装备" },
} satisfies Labels;
