import type { Messages } from "../translate.ts";

export const runMessages = {
  intro: {
    en: "Take your deck through {rows|# row|# rows} of fights, shops and rests to the boss. Wounds last the whole run, and so do the cards and relics that you find.",
    ko: "덱을 들고 전투, 상점, 휴식으로 이어진 {rows}개 층을 지나 보스에 도전하세요. 상처도, 얻은 카드와 유물도 런이 끝날 때까지 남습니다.",
    ja: "デッキを携え、戦闘・ショップ・休憩が続く{rows}段を抜けてボスに挑みましょう。傷も、見つけたカードやレリックも、ランの間ずっと残ります。",
    zh: "带上卡组，穿过 {rows} 层战斗、商店与休息点，挑战首领。伤势以及获得的卡牌和遗物会伴随整段旅程。",
  },
  pay: {
    en: "{row} SNS for each row cleared, and {boss} more for the boss. Paid today: {used} of {cap}.",
    ko: "통과한 층마다 {row} SNS, 보스를 이기면 {boss} 추가. 오늘 받은 양: {used}/{cap}.",
    ja: "突破した段ごとに{row} SNS、ボス撃破でさらに{boss}。本日の獲得：{used}/{cap}。",
    zh: "每通过一层得 {row} SNS，击败首领再得 {boss}。今日已得：{used}/{cap}。",
  },
  record: {
    en: "{runs|# run|# runs} · {wins} won · Best: {depth|# row|# rows} cleared",
    ko: "런 {runs}회 · 승리 {wins}회 · 최고 {depth}층",
    ja: "ラン{runs}回 · 勝利{wins}回 · 最高{depth}段",
    zh: "旅程 {runs} 次 · 胜利 {wins} 次 · 最深 {depth} 层",
  },
  start: { en: "Start a run", ko: "런 시작", ja: "ランを始める", zh: "开始旅程" },
  closed: {
    en: "Relic Run is closed for now.",
    ko: "렐릭 런은 지금 닫혀 있습니다.",
    ja: "レリックランは現在休止中です。",
    zh: "遗物之旅暂未开放。",
  },
  startingRelic: { en: "Starting relic", ko: "시작 유물", ja: "初期レリック", zh: "初始遗物" },
  toFind: { en: "Relics to find", ko: "찾을 수 있는 유물", ja: "見つかるレリック", zh: "可获得的遗物" },
  hp: { en: "HP", ko: "HP", ja: "HP", zh: "生命" },
  block: { en: "Block", ko: "방어도", ja: "ブロック", zh: "格挡" },
  energy: { en: "Energy", ko: "에너지", ja: "エネルギー", zh: "能量" },
  gold: { en: "Gold", ko: "골드", ja: "ゴールド", zh: "金币" },
  map: { en: "Map", ko: "지도", ja: "マップ", zh: "地图" },
  chooseWay: { en: "Choose your way", ko: "갈 길을 고르세요", ja: "進む道を選ぼう", zh: "选择前进的路" },
  node: {
    en: "Row {row}, place {lane}: {name}",
    ko: "{row}층 {lane}번째: {name}",
    ja: "{row}段目の{lane}番目：{name}",
    zh: "第 {row} 层第 {lane} 处：{name}",
  },
  reachable: { en: "within reach", ko: "이동 가능", ja: "移動できます", zh: "可前往" },
  visited: { en: "visited", ko: "지나온 곳", ja: "通過済み", zh: "已经过" },
  go: { en: "Go here", ko: "이곳으로 이동", ja: "ここへ進む", zh: "前往" },
  notNext: {
    en: "You cannot go here next.",
    ko: "다음에 갈 수 있는 곳이 아닙니다.",
    ja: "次に進める場所ではありません。",
    zh: "下一步无法前往这里。",
  },
  foeFigures: {
    en: "{hp} HP · {damage} damage a flip",
    ko: "HP {hp} · 뒤집기당 피해 {damage}",
    ja: "HP {hp} · 1枚につき{damage}ダメージ",
    zh: "生命 {hp} · 每次翻转 {damage} 伤害",
  },
  deck: {
    en: "Deck for this run ({count})",
    ko: "이번 런의 덱({count})",
    ja: "このランのデッキ（{count}）",
    zh: "本次旅程的卡组（{count}）",
  },
  giveUp: { en: "Give up", ko: "포기", ja: "あきらめる", zh: "放弃" },
  giveUpQuestion: {
    en: "End this run? Its gold, relics and found cards are lost, and you are paid {amount} SNS for the rows cleared.",
    ko: "런을 끝낼까요? 골드, 유물, 얻은 카드는 사라지고 통과한 층의 보상 {amount} SNS를 받습니다.",
    ja: "ランを終えますか？ゴールド、レリック、見つけたカードは失われ、突破した段の報酬{amount} SNSを受け取ります。",
    zh: "要结束旅程吗？金币、遗物和获得的卡牌都会失去，已通过的层数可得 {amount} SNS。",
  },
  takeCard: {
    en: "Take one of its cards for this run",
    ko: "적의 카드 한 장을 이번 런에 가져가세요",
    ja: "敵のカードを1枚、このランに加えよう",
    zh: "选一张敌人的卡牌加入本次旅程",
  },
  take: { en: "Take", ko: "가져가기", ja: "もらう", zh: "拿取" },
  takeNone: { en: "Take no card", ko: "카드 받지 않기", ja: "カードをもらわない", zh: "不拿卡牌" },
  dropped: {
    en: "The elite dropped a relic",
    ko: "엘리트가 유물을 떨어뜨렸습니다",
    ja: "エリートがレリックを落とした",
    zh: "精英掉落了遗物",
  },
  buy: { en: "Buy: {price} gold", ko: "구매: {price} 골드", ja: "購入：{price}ゴールド", zh: "购买：{price} 金币" },
  short: {
    en: "{missing} gold short",
    ko: "{missing} 골드 부족",
    ja: "{missing}ゴールド不足",
    zh: "还差 {missing} 金币",
  },
  sold: { en: "Bought", ko: "구매 완료", ja: "購入済み", zh: "已购买" },
  rested: {
    en: "You rest by the fire and recover {healed} HP.",
    ko: "모닥불 곁에서 쉬며 HP를 {healed} 회복했습니다.",
    ja: "焚き火のそばで休み、HPが{healed}回復した。",
    zh: "你在篝火旁休息，回复了 {healed} 点生命。",
  },
  leave: { en: "Back to the map", ko: "지도로 돌아가기", ja: "マップに戻る", zh: "返回地图" },
  cleared: {
    en: "{depth} of {rows|# row|# rows} cleared",
    ko: "통과한 층: {depth}/{rows}",
    ja: "突破した段：{depth}/{rows}",
    zh: "已通过层数：{depth}/{rows}",
  },
  capped: {
    en: "The day's limit cut the pay.",
    ko: "하루 한도로 보상이 줄었습니다.",
    ja: "1日の上限により報酬が減りました。",
    zh: "奖励因当日上限而减少。",
  },
} satisfies Messages;

export const endingMessages = {
  win: {
    en: "You have beaten {name}.",
    ko: "{name}에게 승리했습니다.",
    ja: "{name}を倒した。",
    zh: "你击败了{name}。",
  },
  loss: {
    en: "You fell to {name}.",
    ko: "{name}에게 쓰러졌습니다.",
    ja: "{name}に敗れた。",
    zh: "你倒在了{name}面前。",
  },
  forfeit: {
    en: "You fled from {name}.",
    ko: "{name}에게서 달아났습니다.",
    ja: "{name}から逃げ出した。",
    zh: "你从{name}面前逃走了。",
  },
} satisfies Messages;

export const nodeNames = {
  fight: { en: "Fight", ko: "전투", ja: "戦闘", zh: "战斗" },
  elite: { en: "Elite", ko: "엘리트", ja: "エリート", zh: "精英" },
  boss: { en: "Boss", ko: "보스", ja: "ボス", zh: "首领" },
  shop: { en: "Shop", ko: "상점", ja: "ショップ", zh: "商店" },
  rest: { en: "Rest", ko: "휴식", ja: "休憩", zh: "休息" },
} satisfies Messages;

export const nodeNotes = {
  fight: {
    en: "A win gives {gold} gold and a card.",
    ko: "이기면 {gold} 골드와 카드를 얻습니다.",
    ja: "勝つと{gold}ゴールドとカードを獲得。",
    zh: "获胜可得 {gold} 金币和一张卡牌。",
  },
  elite: {
    en: "A win gives {gold} gold, a card and a relic.",
    ko: "이기면 {gold} 골드와 카드, 유물을 얻습니다.",
    ja: "勝つと{gold}ゴールドとカード、レリックを獲得。",
    zh: "获胜可得 {gold} 金币、一张卡牌和一件遗物。",
  },
  boss: {
    en: "Beat it to win the run.",
    ko: "쓰러뜨리면 런에서 승리합니다.",
    ja: "倒せばランの勝利です。",
    zh: "击败它即可赢得旅程。",
  },
  shop: {
    en: "Sells a relic for {relic} gold, and cards for {card}.",
    ko: "유물은 {relic} 골드, 카드는 {card} 골드에 팝니다.",
    ja: "レリックは{relic}ゴールド、カードは{card}ゴールド。",
    zh: "遗物售价 {relic} 金币，卡牌 {card} 金币。",
  },
  rest: {
    en: "Restores up to {heal} HP.",
    ko: "HP를 최대 {heal} 회복합니다.",
    ja: "HPを最大{heal}回復します。",
    zh: "最多回复 {heal} 点生命。",
  },
} satisfies Messages;
