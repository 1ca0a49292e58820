import type { Messages } from "../translate.ts";

export const hudMessages = {
  field: { en: "The operation's field", ko: "작전 지역", ja: "作戦区域", zh: "行动区域" },
  roomsWon: { en: "Rooms secured", ko: "확보한 방", ja: "制圧した部屋", zh: "已清理房间" },
  survived: { en: "Time survived", ko: "생존 시간", ja: "生存時間", zh: "存活时间" },
  signalIn: { en: "Signal in {time}", ko: "신호까지 {time}", ja: "信号まで {time}", zh: "距信号 {time}" },
  limitIn: { en: "Leave within {time}", ko: "철수까지 {time}", ja: "撤収まで {time}", zh: "限时 {time}" },
  explore: {
    en: "Follow the arrow and secure the rooms",
    ko: "화살표를 따라 방을 확보하세요",
    ja: "矢印に従って部屋を制圧",
    zh: "跟随箭头清理房间",
  },
  fight: {
    en: "Sealed · {count|# enemy|# enemies}",
    ko: "봉쇄 · 적 {count}",
    ja: "封鎖中・敵{count}",
    zh: "封锁中 · 敌人 {count}",
  },
  fightMore: {
    en: "Sealed · {count|# enemy|# enemies}, more coming",
    ko: "봉쇄 · 적 {count}, 증원 접근 중",
    ja: "封鎖中・敵{count}、増援あり",
    zh: "封锁中 · 敌人 {count}，还有增援",
  },
  signal: {
    en: "The signal is on · head for extraction",
    ko: "탈출 신호 개방 · 탈출 지점으로",
    ja: "信号開放・脱出地点へ",
    zh: "信号已开启 · 前往撤离点",
  },
  secured: {
    en: "Fighting is over · extract now",
    ko: "전투 종료 · 지금 탈출 가능",
    ja: "戦闘終了・今すぐ脱出可能",
    zh: "战斗结束 · 可立即撤离",
  },
  defend: {
    en: "Hold the zone: {seconds} s",
    ko: "구역 방어: {seconds}초",
    ja: "ゾーン防衛：{seconds}秒",
    zh: "坚守区域：{seconds} 秒",
  },
  defencePaused: {
    en: "Paused at {seconds} s · get back in the zone",
    ko: "{seconds}초에서 정지 · 구역으로 복귀하세요",
    ja: "{seconds}秒で停止中・ゾーンに戻れ",
    zh: "暂停于 {seconds} 秒 · 返回区域",
  },
  level: { en: "Tac level", ko: "Tac 레벨", ja: "Tacレベル", zh: "战术等级" },
  kills: { en: "Kills", ko: "처치", ja: "撃破", zh: "击杀" },
  bagValue: { en: "Value of finds", ko: "획득물 가치", ja: "戦利品の価値", zh: "战利品价值" },
  health: { en: "HP", ko: "HP", ja: "HP", zh: "生命" },
  experience: { en: "Tac EXP", ko: "Tac EXP", ja: "Tac EXP", zh: "战术经验" },
  energy: { en: "Energy", ko: "에너지", ja: "エネルギー", zh: "能量" },
  defence: { en: "Defence", ko: "방어", ja: "防御", zh: "防御" },
  speed: { en: "Speed", ko: "이동 속도", ja: "移動速度", zh: "移动速度" },
  skills: { en: "Active skills", ko: "활성 스킬", ja: "有効スキル", zh: "可用技能" },
  damage: { en: "Damage", ko: "피해", ja: "ダメージ", zh: "伤害" },
  range: { en: "Range", ko: "사거리", ja: "射程", zh: "射程" },
  main: { en: "Main weapon", ko: "메인 무기", ja: "メイン武器", zh: "主武器" },
  secondary: { en: "Secondary weapon", ko: "보조 무기", ja: "サブ武器", zh: "副武器" },
  openCrate: { en: "Open the crate", ko: "상자 열기", ja: "箱を開ける", zh: "打开箱子" },
  extract: { en: "Call extraction", ko: "탈출 요청", ja: "脱出を要請", zh: "呼叫撤离" },
  miniboss: { en: "Miniboss · {name}", ko: "미니보스 · {name}", ja: "中ボス · {name}", zh: "小首领 · {name}" },
  boss: { en: "Boss · {name}", ko: "보스 · {name}", ja: "ボス · {name}", zh: "首领 · {name}" },
} satisfies Messages;

export const captions = {
  dodged: { en: "Dodged!", ko: "회피!", ja: "回避！", zh: "闪避！" },
  bagFull: { en: "The bag is full", ko: "가방이 가득 찼습니다", ja: "バッグが満杯", zh: "背包已满" },
  cleared: { en: "Room secured", ko: "방 확보", ja: "部屋を制圧", zh: "房间已清理" },
  extractionOpened: { en: "Extraction is open", ko: "탈출 가능", ja: "脱出可能", zh: "可以撤离" },
  extractionRefused: { en: "No signal yet", ko: "아직 신호가 없습니다", ja: "まだ信号がない", zh: "尚无信号" },
  defenceBegan: { en: "Hold the zone!", ko: "구역을 지키세요!", ja: "ゾーンを守れ！", zh: "守住区域！" },
} satisfies Messages;

export const controlNames = {
  up: { en: "Up", ko: "위", ja: "上", zh: "上" },
  left: { en: "Left", ko: "왼쪽", ja: "左", zh: "左" },
  down: { en: "Down", ko: "아래", ja: "下", zh: "下" },
  right: { en: "Right", ko: "오른쪽", ja: "右", zh: "右" },
  dash: { en: "Dash", ko: "대시", ja: "ダッシュ", zh: "冲刺" },
  skill1: { en: "Skill 1", ko: "스킬 1", ja: "スキル1", zh: "技能 1" },
  skill2: { en: "Skill 2", ko: "스킬 2", ja: "スキル2", zh: "技能 2" },
  skill3: { en: "Skill 3", ko: "스킬 3", ja: "スキル3", zh: "技能 3" },
  swap: { en: "Swap weapons", ko: "무기 교체", ja: "武器切替", zh: "切换武器" },
  interact: { en: "Interact", ko: "상호작용", ja: "調べる", zh: "互动" },
  medkit: { en: "Medkit", ko: "구급상자", ja: "救急キット", zh: "医疗包" },
  map: { en: "Map", ko: "지도", ja: "マップ", zh: "地图" },
  bag: { en: "Bag", ko: "가방", ja: "バッグ", zh: "背包" },
  customise: { en: "Customise", ko: "개조", ja: "改造", zh: "改造" },
  gear: { en: "Gear", ko: "장비", ja: "装備", zh: "装备" },
  keys: { en: "Keys", ko: "키 설정", ja: "キー設定", zh: "按键" },
  escape: { en: "Pause", ko: "일시정지", ja: "一時停止", zh: "暂停" },
} satisfies Messages;

export const mapMessages = {
  start: { en: "Warp to the start", ko: "시작 방으로 워프", ja: "開始地点へワープ", zh: "传送到起点" },
  exit: { en: "Warp to the extraction room", ko: "탈출 방으로 워프", ja: "脱出部屋へワープ", zh: "传送到撤离房间" },
  crossing: {
    en: "Warp to crossing {room}",
    ko: "교차로 {room}(으)로 워프",
    ja: "交差点{room}へワープ",
    zh: "传送到路口 {room}",
  },
  legend: {
    en: "S start · ^ extraction · × fight · ! miniboss · B boss · + supplies",
    ko: "S 시작 · ^ 탈출 · × 교전 · ! 미니보스 · B 보스 · + 보급",
    ja: "S 開始・^ 脱出・× 交戦・! 中ボス・B ボス・+ 補給",
    zh: "S 起点 · ^ 撤离 · × 交战 · ! 小首领 · B 首领 · + 补给",
  },
  howToWarp: {
    en: "Pick a room with a thick blue edge to warp there: the start, the extraction room, or a secured room with four doors.",
    ko: "굵은 파란 테두리의 방(시작, 탈출, 확보한 4방향 방)을 누르면 워프합니다.",
    ja: "太い青枠の部屋（開始、脱出、制圧済みの4方向の部屋）を選ぶとワープします。",
    zh: "选择带蓝色粗边的房间即可传送：起点、撤离房间或已清理的四门房间。",
  },
  sealed: {
    en: "You cannot warp out of a sealed room.",
    ko: "봉쇄된 방에서는 워프할 수 없습니다.",
    ja: "封鎖された部屋からはワープできません。",
    zh: "无法从封锁的房间传送。",
  },
} satisfies Messages;

export const menuMessages = {
  paused: { en: "Paused", ko: "일시정지", ja: "一時停止", zh: "已暂停" },
  resume: { en: "Resume", ko: "계속하기", ja: "再開", zh: "继续" },
  leave: { en: "Continue later", ko: "나중에 이어하기", ja: "あとで続ける", zh: "稍后继续" },
  abandon: { en: "Abandon", ko: "작전 포기", ja: "放棄する", zh: "放弃行动" },
  abandonCosts: {
    en: "You lose the stake, the bag, and the weapons and armour that you wear.",
    ko: "투입 비용과 가방, 착용한 무기와 방어구를 잃습니다.",
    ja: "出撃費とバッグ、装備中の武器と防具を失います。",
    zh: "你将失去投入、背包以及所装备的武器与护甲。",
  },
  abandonFree: {
    en: "You lose what you have found.",
    ko: "획득물을 잃습니다.",
    ja: "戦利品を失います。",
    zh: "你将失去已找到的物品。",
  },
  howToPlay: {
    en: "Drag or use the keys to move. Your weapon fires by itself. Step out of red warnings, or dash through them unharmed.",
    ko: "끌거나 키로 이동하세요. 무기는 자동으로 공격합니다. 붉은 경고는 피하거나 대시로 통과하세요.",
    ja: "ドラッグかキーで移動。武器は自動で攻撃します。赤い予告は避けるか、ダッシュですり抜けましょう。",
    zh: "拖动或用按键移动，武器会自动攻击。避开红色预警，或用冲刺无伤穿过。",
  },
  silent: {
    en: "The game is paused until the server answers. Your play is kept.",
    ko: "서버가 응답할 때까지 일시정지합니다. 진행 내용은 보관됩니다.",
    ja: "サーバーが応答するまで一時停止します。進行は保存されています。",
    zh: "游戏已暂停，等待服务器响应。进度已保留。",
  },
  continueHere: { en: "Continue here", ko: "여기서 이어하기", ja: "ここで続ける", zh: "在此继续" },
  bagWorth: {
    en: "Your finds sell for {value} SNS.",
    ko: "획득물 판매가: {value} SNS",
    ja: "戦利品の売値：{value} SNS",
    zh: "战利品可售 {value} SNS。",
  },
  pickToDrop: {
    en: "Pick an item to put it down",
    ko: "내려놓을 물건을 고르세요",
    ja: "置く物を選んでください",
    zh: "选择要放下的物品",
  },
  putDown: { en: "Put down {name}", ko: "{name} 내려놓기", ja: "{name}を置く", zh: "放下{name}" },
  putDownFind: {
    en: "Put down {name} ({value} SNS)",
    ko: "{name} 내려놓기({value} SNS)",
    ja: "{name}を置く（{value} SNS）",
    zh: "放下{name}（{value} SNS）",
  },
  howToRemap: {
    en: "Pick a control, then press its new key. A key in use changes places.",
    ko: "조작을 고른 뒤 새 키를 누르세요. 사용 중인 키는 서로 바뀝니다.",
    ja: "操作を選び、新しいキーを押してください。使用中のキーは入れ替わります。",
    zh: "选择操作后按下新按键。已占用的按键会互换。",
  },
  keyReserved: {
    en: "That key cannot be used.",
    ko: "그 키는 사용할 수 없습니다.",
    ja: "そのキーは使えません。",
    zh: "该按键不可用。",
  },
  resetKeys: { en: "Restore the default keys", ko: "기본 키로 되돌리기", ja: "初期設定に戻す", zh: "恢复默认按键" },
} satisfies Messages;

export const offerMessages = {
  level: { en: "Tac level {level}", ko: "Tac 레벨 {level}", ja: "Tacレベル{level}", zh: "战术等级 {level}" },
  cache: { en: "Command cache unlocked", ko: "커맨드 캐시 개방", ja: "コマンドキャッシュ開放", zh: "指挥补给箱已开启" },
  heal: { en: "Field dressing", ko: "응급 처치", ja: "応急手当", zh: "战地包扎" },
  heals: {
    en: "Heals {percent}% of your HP.",
    ko: "HP를 {percent}% 회복합니다.",
    ja: "HPを{percent}%回復。",
    zh: "恢复 {percent}% 生命。",
  },
  weaponStronger: {
    en: "Damage +{percent}%.",
    ko: "피해 +{percent}%.",
    ja: "ダメージ+{percent}%。",
    zh: "伤害 +{percent}%。",
  },
  skillStronger: {
    en: "Skill power +{percent}%.",
    ko: "스킬 위력 +{percent}%.",
    ja: "スキル威力+{percent}%。",
    zh: "技能威力 +{percent}%。",
  },
  evolvesWith: {
    en: "Evolves from Lv.3 with {perk}.",
    ko: "Lv.3부터 {perk} 보유 시 진화.",
    ja: "Lv.3以上で{perk}があれば進化。",
    zh: "Lv.3 起搭配{perk}可进化。",
  },
  evolves: {
    en: "Lets {weapon} evolve.",
    ko: "{weapon} 진화 재료.",
    ja: "{weapon}の進化に必要。",
    zh: "可使{weapon}进化。",
  },
  evolvedShot: {
    en: "Two more shots that pierce, and damage +{percent}%.",
    ko: "관통탄 2발 추가, 피해 +{percent}%.",
    ja: "貫通弾2発追加、ダメージ+{percent}%。",
    zh: "增加两发穿透弹，伤害 +{percent}%。",
  },
  evolvedSwing: {
    en: "Sweeps all around and farther, and damage +{percent}%.",
    ko: "더 멀리 전방위로 베고, 피해 +{percent}%.",
    ja: "より遠く全方位をなぎ払い、ダメージ+{percent}%。",
    zh: "横扫四周且范围更远，伤害 +{percent}%。",
  },
} satisfies Messages;

export const reasonTags = {
  ready: { en: "EVO ready", ko: "EVO 가능", ja: "EVO可能", zh: "可进化" },
  owned: { en: "Build core", ko: "빌드 핵심", ja: "ビルドの核", zh: "构筑核心" },
  evolution: { en: "EVO support", ko: "EVO 재료", ja: "EVO素材", zh: "进化所需" },
  swarm: { en: "Swarm counter", ko: "스웜 대응", ja: "群れ対策", zh: "克制虫群" },
  ordinary: { en: "Field pick", ko: "일반 선택", ja: "通常の選択", zh: "常规选项" },
} satisfies Messages;

export const perkEffects = {
  orbit: {
    en: "One more blade circles you. Blade damage +{amount}.",
    ko: "회전 칼날 추가. 칼날 피해 +{amount}.",
    ja: "旋回する刃を追加。刃のダメージ+{amount}。",
    zh: "增加环绕利刃，利刃伤害 +{amount}。",
  },
  pulse: {
    en: "A wider shock wave every 2 s. Its damage +{amount}.",
    ko: "2초마다 더 넓은 충격파. 피해 +{amount}.",
    ja: "2秒ごとに広い衝撃波。ダメージ+{amount}。",
    zh: "每 2 秒释放更大的冲击波，伤害 +{amount}。",
  },
  might: {
    en: "All weapon damage +{amount}%.",
    ko: "모든 무기 피해 +{amount}%.",
    ja: "全武器のダメージ+{amount}%。",
    zh: "所有武器伤害 +{amount}%。",
  },
  tempo: {
    en: "Rate of fire +{amount}%.",
    ko: "공격 속도 +{amount}%.",
    ja: "攻撃速度+{amount}%。",
    zh: "攻击速度 +{amount}%。",
  },
  reach: { en: "Range +{amount}%.", ko: "사거리 +{amount}%.", ja: "射程+{amount}%。", zh: "射程 +{amount}%。" },
  stride: {
    en: "Movement +{amount}%.",
    ko: "이동 속도 +{amount}%.",
    ja: "移動速度+{amount}%。",
    zh: "移动速度 +{amount}%。",
  },
  vigour: {
    en: "Maximum HP +{amount}%.",
    ko: "최대 HP +{amount}%.",
    ja: "最大HP+{amount}%。",
    zh: "生命上限 +{amount}%。",
  },
  plating: { en: "Defence +{amount}.", ko: "방어 +{amount}.", ja: "防御+{amount}。", zh: "防御 +{amount}。" },
  focus: {
    en: "Skills recharge {amount}% faster.",
    ko: "스킬 재충전 {amount}% 가속.",
    ja: "スキルの再使用が{amount}%速くなる。",
    zh: "技能充能加快 {amount}%。",
  },
} satisfies Messages;
