import type { Messages } from "../translate.ts";

export const stationNames = {
  gate: { en: "Operation gate", ko: "작전 게이트", ja: "作戦ゲート", zh: "行动之门" },
  shop: { en: "Supplies", ko: "보급소", ja: "補給所", zh: "补给站" },
  crafting: { en: "Crafting", ko: "제작", ja: "製作", zh: "制作" },
  bag: { en: "Bag", ko: "가방", ja: "バッグ", zh: "背包" },
  gear: { en: "Gear", ko: "장비", ja: "装備", zh: "装备" },
  customise: { en: "Customise", ko: "개조", ja: "改造", zh: "改造" },
  keys: { en: "Keys", ko: "키 설정", ja: "キー設定", zh: "按键" },
} satisfies Messages;

export const operationsHubMessages = {
  hall: {
    en: "The hub, with the operation gate to the east",
    ko: "동쪽에 작전 게이트가 있는 거점",
    ja: "東に作戦ゲートがある拠点",
    zh: "据点，行动之门在东侧",
  },
  howToWalk: {
    en: "Drag, or use the movement keys, to walk. The gate is to the east.",
    ko: "화면을 끌거나 이동 키로 걸으세요. 게이트는 동쪽에 있습니다.",
    ja: "ドラッグか移動キーで歩きます。ゲートは東にあります。",
    zh: "拖动或使用移动键行走，大门在东侧。",
  },
  toGate: { en: "Go to the gate", ko: "게이트로", ja: "ゲートへ", zh: "前往大门" },
  loadout: { en: "Loadout", ko: "로드아웃", ja: "ロードアウト", zh: "配装" },
} satisfies Messages;

export const briefingMessages = {
  title: { en: "Briefing", ko: "작전 브리핑", ja: "ブリーフィング", zh: "行动简报" },
  toHub: { en: "Back to the hub", ko: "거점으로", ja: "拠点へ戻る", zh: "返回据点" },
  contract: { en: "Contract", ko: "계약", ja: "契約", zh: "合约" },
  size: { en: "Size", ko: "규모", ja: "規模", zh: "规模" },
  region: { en: "Region", ko: "지역", ja: "地域", zh: "区域" },
  difficulty: { en: "Difficulty", ko: "난이도", ja: "難易度", zh: "难度" },
  penalties: { en: "Penalties", ko: "페널티", ja: "ペナルティ", zh: "惩罚" },
  none: { en: "None", ko: "없음", ja: "なし", zh: "无" },
  preparation: { en: "Preparation", ko: "준비", ja: "準備", zh: "准备" },
  hero: { en: "Hero on the field", ko: "출전 영웅", ja: "出撃ヒーロー", zh: "出战英雄" },
  route: { en: "A sketch of the route", ko: "전술 경로 개요", ja: "ルートの概略図", zh: "路线示意图" },
  signal: { en: "Extraction signal", ko: "탈출 신호", ja: "脱出信号", zh: "撤离信号" },
  rooms: { en: "Rooms", ko: "방", ja: "部屋", zh: "房间" },
  roomSpan: {
    en: "{least}–{most} rooms",
    ko: "방 {least}–{most}개",
    ja: "{least}–{most}部屋",
    zh: "{least}–{most} 个房间",
  },
  enemies: { en: "Enemies a fight", ko: "교전당 적", ja: "1戦の敵数", zh: "每场敌人" },
  minibosses: { en: "Minibosses", ko: "미니보스", ja: "中ボス", zh: "小首领" },
  minibossFigures: {
    en: "{count} × {health} HP",
    ko: "{count} × {health} HP",
    ja: "{count} × {health} HP",
    zh: "{count} × {health} HP",
  },
  returns: { en: "Returns", ko: "예상 회수", ja: "見返り", zh: "回报" },
  stake: { en: "Stake", ko: "투입 비용", ja: "出撃費", zh: "投入" },
  recovery: { en: "Recovery", ko: "회수", ja: "回収", zh: "回收" },
  highGrade: { en: "High-grade finds", ko: "고등급 획득", ja: "高等級の入手", zh: "高级物品" },
  boss: { en: "Boss", ko: "보스", ja: "ボス", zh: "首领" },
  bossCertain: { en: "Guaranteed", ko: "등장 보장", ja: "必ず出現", zh: "必定出现" },
  bossAbsent: { en: "Not in this size", ko: "이 규모에는 없음", ja: "この規模では出現しない", zh: "该规模不出现" },
  recoveryRule: {
    en: "You keep what you carry out. Recovery above ×1 is paid on top in SNS, {left} more today at most. The stake does not come back.",
    ko: "반출한 물건은 모두 가집니다. ×1을 넘는 회수분은 SNS로 추가 지급됩니다(오늘 최대 {left} 남음). 투입 비용은 돌려받지 못합니다.",
    ja: "持ち帰った物は手に入ります。×1を超える回収分はSNSで上乗せされます（本日あと{left}まで）。出撃費は戻りません。",
    zh: "带出的物品归你所有。超过 ×1 的回收部分以 SNS 另行支付（今日最多还有 {left}）。投入不予退还。",
  },
  firstKill: {
    en: "The boss's first defeat opens the next region, and gives:",
    ko: "보스를 처음 처치하면 다음 지역이 열리고 보상을 받습니다.",
    ja: "ボスの初撃破で次の地域が開き、報酬を得ます。",
    zh: "首次击败首领将开启下一区域，并获得：",
  },
  risk: { en: "Risk", ko: "위험", ja: "危険度", zh: "风险" },
  enemyHealthPercent: { en: "Enemy HP", ko: "적 HP", ja: "敵HP", zh: "敌人生命" },
  enemyDamagePercent: { en: "Enemy attack", ko: "적 공격", ja: "敵の攻撃", zh: "敌人攻击" },
  enemyDefensePercent: { en: "Enemy defence", ko: "적 방어", ja: "敵の防御", zh: "敌人防御" },
  enemySpeedPercent: { en: "Enemy speed", ko: "적 이동", ja: "敵の速度", zh: "敌人速度" },
  heroHealthPercent: { en: "Your HP", ko: "내 HP", ja: "自分のHP", zh: "你的生命" },
  medkits: {
    en: "{count|# medkit|# medkits}",
    ko: "구급상자 {count}개",
    ja: "救急キット{count}個",
    zh: "医疗包 {count} 个",
  },
  activeSkills: {
    en: "{count|# active skill|# active skills}",
    ko: "활성 스킬 {count}개",
    ja: "有効スキル{count}個",
    zh: "可用技能 {count} 个",
  },
  inBag: {
    en: "{count|# item|# items} in the bag",
    ko: "가방 속 물건 {count}개",
    ja: "バッグの中身{count}個",
    zh: "背包物品 {count} 件",
  },
  deploy: {
    en: "Deploy · {stake} SNS",
    ko: "작전 투입 · {stake} SNS",
    ja: "出撃 · {stake} SNS",
    zh: "出击 · {stake} SNS",
  },
  atRisk: {
    en: "If you fall, your bag, weapons and armour are lost.",
    ko: "쓰러지면 가방과 무기, 방어구를 잃습니다.",
    ja: "倒れるとバッグ、武器、防具を失います。",
    zh: "倒下将失去背包、武器与护甲。",
  },
  nothingAtRisk: {
    en: "Your own loadout stays at home.",
    ko: "내 로드아웃은 거점에 남습니다.",
    ja: "自分の装備は拠点に残ります。",
    zh: "你自己的配装留在据点。",
  },
  freeContract: {
    en: "You cannot pay for a contract, so this one is free. It comes with the default kit and pays no recovery bonus.",
    ko: "계약 비용이 부족해 무료 계약을 제공합니다. 기본 무장으로 출격하며 회수 보너스는 없습니다.",
    ja: "契約費が足りないため無料契約を提供します。基本装備で出撃し、回収ボーナスはありません。",
    zh: "你付不起合约，因此本次免费。使用基础装备，且没有回收奖励。",
  },
  lockedTag: { en: "locked", ko: "잠김", ja: "未開放", zh: "未解锁" },
  locked: {
    en: "First beat the boss of {region}.",
    ko: "먼저 {region}의 보스를 처치하세요.",
    ja: "先に{region}のボスを倒してください。",
    zh: "请先击败{region}的首领。",
  },
  short: {
    en: "You need {missing} more SNS.",
    ko: "{missing} SNS가 더 필요합니다.",
    ja: "あと{missing} SNS必要です。",
    zh: "还需要 {missing} SNS。",
  },
  closed: {
    en: "Operations are closed for now.",
    ko: "지금은 작전을 시작할 수 없습니다.",
    ja: "現在、作戦は休止中です。",
    zh: "行动暂未开放。",
  },
  bagNotEmpty: {
    en: "{count|# item is|# items are} still in your bag, and at risk",
    ko: "가방에 남아 잃을 수 있는 물건: {count}개",
    ja: "バッグに残っていて失うおそれのある品：{count}個",
    zh: "背包中仍有 {count} 件物品，可能会丢失",
  },
} satisfies Messages;

export const endingNames = {
  extracted: { en: "Extracted", ko: "탈출 성공", ja: "脱出成功", zh: "撤离成功" },
  died: { en: "Fallen", ko: "전사", ja: "戦闘不能", zh: "阵亡" },
  abandoned: { en: "Abandoned", ko: "작전 포기", ja: "作戦放棄", zh: "已放弃" },
  timedOut: { en: "Out of time", ko: "시간 초과", ja: "時間切れ", zh: "超时" },
  recalled: { en: "Recalled", ko: "복귀 명령", ja: "帰還命令", zh: "已召回" },
} satisfies Messages;

export const measureNames = {
  value: { en: "Value", ko: "반출 가치", ja: "持ち帰り額", zh: "带出价值" },
  kills: { en: "Kills", ko: "처치", ja: "撃破", zh: "击杀" },
  seconds: { en: "Time", ko: "시간", ja: "タイム", zh: "用时" },
} satisfies Messages;

export const resultMessages = {
  rankings: { en: "Rankings", ko: "순위", ja: "ランキング", zh: "排行" },
  size: { en: "Size", ko: "규모", ja: "規模", zh: "规模" },
  ownBest: {
    en: "Your best: {figures}",
    ko: "내 최고 기록: {figures}",
    ja: "自己ベスト：{figures}",
    zh: "你的最佳：{figures}",
  },
  noneYet: {
    en: "You have not extracted from this size yet.",
    ko: "아직 이 규모에서 탈출한 적이 없습니다.",
    ja: "この規模での脱出記録はまだありません。",
    zh: "你尚未从该规模撤离过。",
  },
  best: { en: "Your best!", ko: "최고 기록!", ja: "自己ベスト！", zh: "个人最佳！" },
  place: { en: "Your no. {place}", ko: "내 기록 {place}위", ja: "自己{place}位", zh: "个人第 {place}" },
  unplaced: { en: "Outside your top 5", ko: "5위 밖", ja: "5位圏外", zh: "未进前五" },
  paid: {
    en: "Stake {stake} SNS · recovery bonus +{bonus} SNS. Your finds are home.",
    ko: "투입 {stake} SNS · 회수 보너스 +{bonus} SNS. 획득물을 가져왔습니다.",
    ja: "出撃費{stake} SNS・回収ボーナス+{bonus} SNS。戦利品を持ち帰りました。",
    zh: "投入 {stake} SNS · 回收奖励 +{bonus} SNS。战利品已带回。",
  },
  capped: {
    en: "The day's limit cut the recovery bonus.",
    ko: "하루 한도로 회수 보너스가 줄었습니다.",
    ja: "1日の上限により回収ボーナスが減りました。",
    zh: "回收奖励因当日上限而减少。",
  },
  recalled: {
    en: "The game was updated during this operation. Your stake, loadout and bag are back.",
    ko: "작전 중 게임이 업데이트되어 투입 비용과 로드아웃, 가방을 돌려드렸습니다.",
    ja: "作戦中にゲームが更新されたため、出撃費と装備、バッグを返却しました。",
    zh: "行动期间游戏已更新，投入、配装与背包均已返还。",
  },
  lostAll: {
    en: "Your stake, bag, weapons and armour are lost, and the default kit is ready. You keep your skills and your stash, less any medkits that you used.",
    ko: "투입 비용과 가방, 무기, 방어구를 잃었고 기본 무장이 준비되었습니다. 스킬과 창고는 그대로이며, 사용한 구급상자만 줄어듭니다.",
    ja: "出撃費、バッグ、武器、防具を失い、基本装備が用意されました。スキルと倉庫はそのままで、使った救急キットだけが減ります。",
    zh: "投入、背包、武器与护甲已丢失，基础装备已备好。技能和仓库保留，仅扣除用掉的医疗包。",
  },
  lostFinds: {
    en: "What you found is lost.",
    ko: "획득물을 잃었습니다.",
    ja: "戦利品を失いました。",
    zh: "战利品已丢失。",
  },
  conquered: {
    en: "The boss of {region} has fallen.",
    ko: "{region}의 보스를 처치했습니다.",
    ja: "{region}のボスを倒しました。",
    zh: "已击败{region}的首领。",
  },
  finds: { en: "Finds", ko: "획득물", ja: "戦利品", zh: "战利品" },
  toHub: { en: "Back to the hub", ko: "거점으로", ja: "拠点へ戻る", zh: "返回据点" },
  sell: {
    en: "Sell the salvage for {amount} SNS, stash the rest",
    ko: "회수품을 {amount} SNS에 팔고 나머지는 보관",
    ja: "回収品を{amount} SNSで売り、残りは保管",
    zh: "以 {amount} SNS 出售回收物，其余存入仓库",
  },
} satisfies Messages;

export const findOddsMessages = {
  title: { en: "Operation finds", ko: "작전 획득물", ja: "作戦の戦利品", zh: "行动战利品" },
  rule: {
    en: "A cleared room and an elite each drop one find, and a supply crate two, drawn from the column of the operation's size. A boss drops three of those marked *, in the same proportions.",
    ko: "확보한 방과 엘리트는 1개, 보급 상자는 2개를 작전 규모별 확률로 떨어뜨립니다. 보스는 * 표시 중 3개를 같은 비율로 떨어뜨립니다.",
    ja: "制圧した部屋とエリートは1個、補給箱は2個を規模別の確率で落とします。ボスは*印の中から同じ比率で3個落とします。",
    zh: "清理房间与精英各掉落 1 件，补给箱掉落 2 件，概率见对应规模一列。首领按相同比例掉落 3 件带 * 的物品。",
  },
  find: { en: "Find", ko: "획득물", ja: "戦利品", zh: "物品" },
} satisfies Messages;
