import type { Messages } from "../translate.ts";

export const fightMessages = {
  menu: { en: "Menu", ko: "메뉴", ja: "メニュー", zh: "菜单" },
  board: {
    en: "Board {board} · {damage} damage a flip",
    ko: "{board}번째 보드 · 뒤집기당 피해 {damage}",
    ja: "{board}面目 · 1枚につき{damage}ダメージ",
    zh: "第 {board} 盘 · 每次翻转 {damage} 伤害",
  },
  guard: { en: "Guard", ko: "방어", ja: "ガード", zh: "防御" },
  focus: { en: "Focus", ko: "집중", ja: "集中", zh: "专注" },
  focusOn: { en: "Focus: +1 {side}", ko: "집중: {side} +1", ja: "集中：{side}+1", zh: "专注：{side} +1" },
  undo: { en: "Undo", ko: "취소", ja: "戻す", zh: "撤销" },
  pickCard: {
    en: "Pick a card, then spend energy on Guard or Focus.",
    ko: "카드를 고른 뒤 에너지를 방어나 집중에 쓰세요.",
    ja: "カードを選び、エネルギーをガードか集中に使おう。",
    zh: "先选卡牌，再把能量用于防御或专注。",
  },
  pickCell: {
    en: "Pick a square. Energy left over buys Guard.",
    ko: "칸을 고르세요. 남은 에너지는 방어에 쓰입니다.",
    ja: "マスを選ぼう。余ったエネルギーはガードになります。",
    zh: "选择格子。剩余能量会用于防御。",
  },
  newBoard: {
    en: "A new board. The foe hits harder.",
    ko: "새 보드입니다. 적의 공격이 강해집니다.",
    ja: "新しい盤面。敵の攻撃が強くなった。",
    zh: "新的一盘，敌人的攻击更强了。",
  },
  risk: { en: "risk {damage} HP", ko: "HP {damage} 위험", ja: "危険 HP{damage}", zh: "风险 {damage} 生命" },
  blocked: { en: "{blocked} blocked", ko: "{blocked} 방어", ja: "{blocked}ブロック", zh: "格挡 {blocked}" },
} satisfies Messages;

export const fightSideNames = {
  top: { en: "top", ko: "위", ja: "上", zh: "上" },
  right: { en: "right", ko: "오른쪽", ja: "右", zh: "右" },
  bottom: { en: "bottom", ko: "아래", ja: "下", zh: "下" },
  left: { en: "left", ko: "왼쪽", ja: "左", zh: "左" },
} satisfies Messages;

export const fightRules = {
  flips: {
    en: "Cards flip as in any battle. Each card that you flip deals {damage} damage, each that you lose hurts you, and the fight ends when one side has no HP.",
    ko: "카드는 일반 배틀과 똑같이 뒤집힙니다. 내가 뒤집은 카드마다 {damage}의 피해를 주고, 빼앗긴 카드마다 피해를 받습니다. 한쪽의 HP가 0이 되면 끝납니다.",
    ja: "カードは通常のバトルと同じように返ります。返した1枚ごとに{damage}ダメージを与え、返された1枚ごとにダメージを受けます。どちらかのHPが尽きたら決着です。",
    zh: "卡牌的翻转规则与普通对战相同。你每翻转一张造成 {damage} 伤害，每失去一张则受到伤害，一方生命耗尽时战斗结束。",
  },
  energy: {
    en: "Your turn starts with no block and {energy} energy. 1 energy buys Guard, which is {block} block, or Focus, which is +1 on one side of the card that you place. Energy left over buys Guard.",
    ko: "내 턴이 시작되면 방어도는 0, 에너지는 {energy}입니다. 에너지 1로 방어(방어도 {block}) 또는 집중(낼 카드의 한 면 +1)을 합니다. 남은 에너지는 방어에 쓰입니다.",
    ja: "ターンはブロック0、エネルギー{energy}で始まります。エネルギー1でガード（ブロック{block}）か集中（出すカードの1辺+1）を行えます。余った分はガードになります。",
    zh: "你的回合开始时格挡为 0，能量为 {energy}。1 点能量可用于防御（{block} 点格挡）或专注（所出卡牌的一边 +1）。剩余能量会用于防御。",
  },
  risk: {
    en: "Block absorbs damage first. With a card in hand, a square shows the most HP that you could lose there, up to the foe's next card.",
    ko: "방어도가 피해를 먼저 흡수합니다. 카드를 들면 각 칸에 적의 다음 카드까지 잃을 수 있는 최대 HP가 표시됩니다.",
    ja: "ブロックが先にダメージを吸収します。カードを持つと、敵の次の1枚までに失いうる最大HPが各マスに出ます。",
    zh: "格挡会先吸收伤害。拿起卡牌后，每个格子会显示到敌人下一张牌为止你最多可能失去的生命。",
  },
  attack: {
    en: "A card placed next to a foe's card is an Attack, even if it flips nothing.",
    ko: "적 카드 옆에 놓은 카드는 아무것도 뒤집지 못해도 공격 카드입니다.",
    ja: "敵のカードの隣に置いたカードは、何も返さなくても攻撃カードです。",
    zh: "放在敌方卡牌旁的牌即为攻击牌，即使没有翻转任何牌。",
  },
  deal: {
    en: "A full board is dealt again, five cards from your shuffled deck, and the foe's flips deal {more} more each time.",
    ko: "보드가 가득 차면 섞은 덱에서 다섯 장을 새로 받고, 그때마다 적의 피해가 {more} 늘어납니다.",
    ja: "盤面が埋まると、切り直したデッキから5枚が配られ、そのたびに敵のダメージが{more}増えます。",
    zh: "棋盘下满后会从洗好的卡组重新发五张牌，敌人的伤害每次增加 {more}。",
  },
} satisfies Messages;
