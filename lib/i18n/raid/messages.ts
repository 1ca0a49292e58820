import type { Mechanic } from "../../game/modes/raid/config.ts";
import type { Messages } from "../translate.ts";

export const raidMessages = {
  bosses: { en: "Bosses", ko: "보스", ja: "ボス", zh: "首领" },
  closed: {
    en: "No boss can be fought for now.",
    ko: "지금은 도전할 수 있는 보스가 없습니다.",
    ja: "現在挑戦できるボスはいません。",
    zh: "目前没有可挑战的首领。",
  },
  attempts: {
    en: "Attempts left: {left} / {most}",
    ko: "남은 도전: {left} / {most}",
    ja: "残り挑戦：{left} / {most}",
    zh: "剩余次数：{left} / {most}",
  },
  hp: { en: "HP {left} / {hp}", ko: "HP {left} / {hp}", ja: "HP {left} / {hp}", zh: "生命 {left} / {hp}" },
  phase: {
    en: "Phase {number}/{count}: {name}",
    ko: "페이즈 {number}/{count}: {name}",
    ja: "フェーズ{number}/{count}：{name}",
    zh: "阶段 {number}/{count}：{name}",
  },
  slain: { en: "Slain", ko: "토벌 완료", ja: "討伐完了", zh: "已讨伐" },
  kills: {
    en: "Slain {count|once|# times}",
    ko: "토벌 횟수: {count}",
    ja: "討伐回数：{count}",
    zh: "讨伐次数：{count}",
  },
  attack: { en: "Attack {name}", ko: "{name} 공격", ja: "{name}に挑む", zh: "挑战{name}" },
  attackAgain: {
    en: "Attack again ({left} left)",
    ko: "다시 공격 (남은 횟수 {left})",
    ja: "もう一度挑む（残り{left}）",
    zh: "再次挑战（剩余 {left}）",
  },
  returnsIn: { en: "Returns in {span}", ko: "{span} 후 부활", ja: "{span}後に復活", zh: "{span}后归来" },
  attemptsIn: {
    en: "New attempts in {span}",
    ko: "{span} 후 도전 횟수 충전",
    ja: "{span}後に挑戦回数が回復",
    zh: "{span}后恢复次数",
  },
  attemptNote: {
    en: "An attempt is spent as the battle starts. A loss still deals its damage, and a forfeit what was dealt until then.",
    ko: "도전 횟수는 배틀 시작 시 소모됩니다. 져도 피해는 들어가며, 기권하면 그때까지 준 피해가 들어갑니다.",
    ja: "挑戦回数はバトル開始時に消費されます。負けてもダメージは入り、降参してもそれまでの分は入ります。",
    zh: "开战即消耗次数。落败仍会造成伤害，认输则保留此前造成的伤害。",
  },
  hand: { en: "Boss's hand", ko: "보스의 패", ja: "ボスの手札", zh: "首领手牌" },
  damage: { en: "Damage", ko: "피해", ja: "ダメージ", zh: "伤害" },
  rewards: { en: "Rewards", ko: "보상", ja: "報酬", zh: "奖励" },
  rate: {
    en: "{amount} SNS for every 100 damage",
    ko: "피해 100당 {amount} SNS",
    ja: "100ダメージごとに{amount} SNS",
    zh: "每 100 伤害获得 {amount} SNS",
  },
  paidToday: {
    en: "Today: {paid} / {cap} SNS",
    ko: "오늘: {paid} / {cap} SNS",
    ja: "本日：{paid} / {cap} SNS",
    zh: "今日：{paid} / {cap} SNS",
  },
  firstKill: {
    en: "First kill, on top of the day's limit",
    ko: "첫 토벌 보상 (일일 한도와 별도)",
    ja: "初討伐報酬（1日の上限とは別）",
    zh: "首次讨伐奖励（不计入每日上限）",
  },
  laterKill: {
    en: "Each further kill, within the day's limit",
    ko: "재토벌 보상 (일일 한도 내)",
    ja: "再討伐報酬（1日の上限内）",
    zh: "再次讨伐奖励（计入每日上限）",
  },
  marked: {
    en: "Marked squares, counted row by row: {squares}",
    ko: "표시된 칸(왼쪽 위부터): {squares}",
    ja: "印のマス（左上から）：{squares}",
    zh: "标记格（自左上起）：{squares}",
  },
  targetSquare: {
    en: "Marked: +{amount} damage",
    ko: "표시된 칸: 피해 +{amount}",
    ja: "印のマス：+{amount}ダメージ",
    zh: "标记格：伤害 +{amount}",
  },
  dealt: { en: "{amount} damage", ko: "피해 {amount}", ja: "{amount}ダメージ", zh: "{amount} 伤害" },
  forfeitQuestion: {
    en: "Forfeit this battle? The {amount} damage dealt so far counts and pays. The attempt stays spent, and you get no experience and no damage for cards held.",
    ko: "기권할까요? 지금까지 준 피해 {amount}은(는) 인정되고 보상도 받습니다. 도전 횟수는 돌아오지 않으며, 경험치와 보유 카드 피해는 없습니다.",
    ja: "降参しますか？ここまでの{amount}ダメージは有効で、報酬も出ます。挑戦回数は戻らず、経験値と自分のカードによるダメージはありません。",
    zh: "确定认输吗？已造成的 {amount} 点伤害有效并照常给予奖励。次数不会返还，也没有经验和己方卡牌的伤害。",
  },
  capped: {
    en: "The day's limit cut the pay.",
    ko: "하루 한도로 보상이 줄었습니다.",
    ja: "1日の上限により報酬が減りました。",
    zh: "奖励因当日上限而减少。",
  },
  nextPhase: { en: "Face the next phase", ko: "다음 페이즈 확인", ja: "次のフェーズへ", zh: "迎接下一阶段" },
  back: { en: "Back to the raids", ko: "레이드로 돌아가기", ja: "レイドに戻る", zh: "返回讨伐" },
} satisfies Messages;

export const sourceNames = {
  flip: { en: "Flips", ko: "뒤집기", ja: "返した枚数", zh: "翻转" },
  held: { en: "Cards held", ko: "보유 카드", ja: "自分のカード", zh: "己方卡牌" },
  win: { en: "Victory", ko: "승리", ja: "勝利", zh: "获胜" },
} satisfies Messages;

export const mechanicNames = {
  ebbTide: { en: "Ebb tide", ko: "썰물", ja: "引き潮", zh: "退潮" },
  dragonLances: { en: "Dragon lances", ko: "용창", ja: "竜槍", zh: "屠龙枪" },
  fireVents: { en: "Fire vents", ko: "화염 분출구", ja: "噴気孔", zh: "喷火口" },
} satisfies Messages<Mechanic>;

export const mechanicRules = {
  ebbTide: {
    en: "The sea draws back from the marked squares. Each card that you place on one deals {amount} damage. After each of your cards, the marks move down a row, and from the bottom to the top.",
    ko: "표시된 칸에서 바닷물이 빠집니다. 그 칸에 카드를 놓을 때마다 {amount}의 피해를 줍니다. 내가 카드를 놓을 때마다 표시가 한 줄 내려가고, 맨 아래에서는 맨 위로 돌아갑니다.",
    ja: "印のマスから潮が引きます。そこにカードを置くたびに{amount}ダメージ。自分が1枚置くごとに印は1段下がり、最下段からは最上段に戻ります。",
    zh: "海水从标记格退去。每在其上放置一张卡牌，造成 {amount} 伤害。你每出一张牌，标记就下移一行，到底后回到顶行。",
  },
  dragonLances: {
    en: "The marked squares are gaps in the scales. Place three cards from your hand in a row, column or diagonal through a gap to make a lance of {amount} damage. They count even if they are flipped. Cards that you capture do not.",
    ko: "표시된 칸은 비늘의 틈입니다. 틈을 지나는 가로·세로·대각선에 내 손의 카드 3장을 놓으면 창이 되어 {amount}의 피해를 줍니다. 놓은 카드는 뒤집혀도 인정되지만, 빼앗은 카드는 세지 않습니다.",
    ja: "印のマスは鱗の隙間です。隙間を通る縦・横・斜めに手札から3枚置くと、槍となり{amount}ダメージ。置いたカードは裏返されても有効ですが、奪ったカードは数えません。",
    zh: "标记格是龙鳞的缝隙。将三张手牌横、竖或斜向放成一线并穿过缝隙，即化为长枪，造成 {amount} 伤害。放下的牌被翻转后仍然有效，夺来的牌不算。",
  },
  fireVents: {
    en: "The marked squares are vents. Attack from one, and every card that the move flips, combos included, burns the boss for {amount} more. A card that flips nothing only plugs the vent, so save them.",
    ko: "표시된 칸은 분출구입니다. 그 칸에서 공격하면 콤보를 포함해 뒤집은 카드마다 {amount}의 피해를 더 줍니다. 아무것도 뒤집지 못하면 분출구만 막히니 아껴 두세요.",
    ja: "印のマスは噴気孔です。そこから攻撃すると、コンボを含め返したカード1枚ごとに追加で{amount}ダメージ。何も返せなければ孔を塞ぐだけなので、温存しましょう。",
    zh: "标记格是喷火口。从其上发动攻击时，这一步每翻转一张卡牌（含连锁）便额外造成 {amount} 伤害。翻不动则只会堵住火口，请留到关键时刻。",
  },
} satisfies Messages<Mechanic>;

export const mechanicReminders = {
  ebbTide: {
    en: "Place on +{amount}. ↓ is where it moves next.",
    ko: "+{amount} 칸에 놓으세요. ↓는 다음 위치.",
    ja: "+{amount}のマスに置こう。↓は次の位置。",
    zh: "放在 +{amount} 格上，↓ 是下一个位置。",
  },
  dragonLances: {
    en: "Place 3 in a line through ◆: +{amount}.",
    ko: "◆를 지나는 줄에 3장 놓기: +{amount}",
    ja: "◆を通る列に3枚置くと+{amount}",
    zh: "穿过 ◆ 连放三张：+{amount}",
  },
  fireVents: {
    en: "Attack from a ◆ vent: +{amount} a flip.",
    ko: "◆ 분출구에서 공격: 뒤집기당 +{amount}",
    ja: "◆の孔から攻撃：1枚ごとに+{amount}",
    zh: "从 ◆ 火口攻击：每次翻转 +{amount}",
  },
} satisfies Messages<Mechanic>;

/** What a square's sign says, for someone who cannot see it. */
export const hintSquares = {
  ebbTide: { en: "Marked next turn", ko: "다음 턴에 표시될 칸", ja: "次のターンの印", zh: "下回合的标记格" },
  dragonLances: { en: "Lances go through here", ko: "창이 지나는 칸", ja: "槍が通るマス", zh: "龙枪穿过此格" },
  fireVents: { en: "A vent", ko: "분출구", ja: "噴気孔", zh: "火口" },
} satisfies Messages<Mechanic>;
