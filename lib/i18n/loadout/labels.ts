import type { ProblemOf } from "../../game/kernel/definition.ts";
import { type Labels, under } from "../label.ts";
import type { Messages } from "../translate.ts";
import { kitSlotNames, listNames } from "./names.ts";

export const perkEffectLabels = {
  orbit: { en: "Circling blades (damage)", ko: "회전 칼날(피해)", ja: "旋回刃（ダメージ）", zh: "环绕利刃（伤害）" },
  pulse: { en: "Shock wave (damage)", ko: "충격파(피해)", ja: "衝撃波（ダメージ）", zh: "冲击波（伤害）" },
  might: { en: "Weapon damage (%)", ko: "무기 피해(%)", ja: "武器ダメージ（%）", zh: "武器伤害（%）" },
  tempo: { en: "Rate of fire (%)", ko: "공격 속도(%)", ja: "攻撃速度（%）", zh: "攻击速度（%）" },
  reach: { en: "Range (%)", ko: "사거리(%)", ja: "射程（%）", zh: "射程（%）" },
  stride: { en: "Movement (%)", ko: "이동 속도(%)", ja: "移動速度（%）", zh: "移动速度（%）" },
  vigour: { en: "Maximum health (%)", ko: "최대 체력(%)", ja: "最大体力（%）", zh: "生命上限（%）" },
  plating: { en: "Defence (points)", ko: "방어(수치)", ja: "防御（ポイント）", zh: "防御（点）" },
  focus: { en: "Skill recharge (%)", ko: "스킬 재충전(%)", ja: "スキル再使用（%）", zh: "技能充能（%）" },
} satisfies Labels;

export const loadoutLabels = {
  loadout: { en: "Loadout rules", ko: "로드아웃 규칙", ja: "ロードアウトのルール", zh: "配装规则" },
  "loadout.baseHealth": { en: "Health without armour", ko: "기본 체력", ja: "基本体力", zh: "基础生命" },
  "loadout.baseDefence": { en: "Defence without armour", ko: "기본 방어", ja: "基本防御", zh: "基础防御" },
  "loadout.baseSpeed": {
    en: "Speed without armour (px a second)",
    ko: "기본 이동 속도(px/초)",
    ja: "基本移動速度（px/秒）",
    zh: "基础移速（像素/秒）",
  },
  "loadout.defaultKit": { en: "Default kit", ko: "기본 무장", ja: "基本装備", zh: "默认装备" },
  "loadout.defaultKit.mainWeapon": kitSlotNames.mainWeapon,
  "loadout.defaultKit.secondaryWeapon": kitSlotNames.secondaryWeapon,
  "loadout.defaultKit.armour": listNames.armour,
  "loadout.defaultKit.weaponSkills": listNames.weaponSkills,
  "loadout.bagWidth": {
    en: "Bag's width in squares",
    ko: "가방의 가로 칸 수",
    ja: "バッグの横のマス数",
    zh: "背包宽度（格）",
  },
  "loadout.bagHeight": {
    en: "Bag's height in squares",
    ko: "가방의 세로 칸 수",
    ja: "バッグの縦のマス数",
    zh: "背包高度（格）",
  },
  "loadout.stashRows": { en: "Stacks in the stash", ko: "창고 묶음 수", ja: "倉庫の枠数", zh: "仓库组数" },
  "loadout.highGradeFrom": {
    en: "A find is high-grade from",
    ko: "고급 전리품 기준 가치",
    ja: "高級戦利品の基準価値",
    zh: "高级战利品的起始价值",
  },
  "loadout.medkit": listNames.medkit,
  ...under(["loadout.medkit", "weapons", "armour", "weaponParts", "itemModules", "salvageItems"], {
    sellPrice: { en: "Sells for", ko: "판매가", ja: "売値", zh: "售出价" },
  }),
  "loadout.medkit.medkitHeal": {
    en: "Heals (% of health)",
    ko: "회복량(체력 %)",
    ja: "回復量（体力%）",
    zh: "治疗量（生命 %）",
  },
  "loadout.medkit.medkitsCarried": {
    en: "Taken on an operation",
    ko: "작전에 가져가는 수",
    ja: "作戦に持ち込む数",
    zh: "每次行动携带数",
  },
  "loadout.maxItemLevel": { en: "Top item level", ko: "장비 최고 레벨", ja: "装備の最高レベル", zh: "装备最高等级" },
  "loadout.percentPerItemLevel": {
    en: "Gain for each item level (%)",
    ko: "장비 레벨당 증가(%)",
    ja: "装備レベルごとの上昇（%）",
    zh: "每级装备提升（%）",
  },
  "loadout.itemLevelCost": {
    en: "Cost of an item level, times the present one",
    ko: "장비 레벨업 비용(현재 레벨 배)",
    ja: "装備強化の費用（現在レベル倍）",
    zh: "装备升级费用（乘当前等级）",
  },
  ...under(["loadout.itemLevelCost", "loadout.moduleUpgradeCost", "loadout.modTagCost", "craftingRecipes"], {
    workFee: { en: "Fee", ko: "비용", ja: "費用", zh: "费用" },
    materials: { en: "Material", ko: "재료", ja: "素材", zh: "材料" },
  }),
  ...under(
    [
      "loadout.itemLevelCost.materials",
      "loadout.moduleUpgradeCost.materials",
      "loadout.modTagCost.materials",
      "craftingRecipes.materials",
    ],
    {
      salvageId: { en: "Salvage", ko: "회수품", ja: "回収品", zh: "回收物" },
      materialCount: { en: "How many", ko: "개수", ja: "個数", zh: "数量" },
    },
  ),
  "loadout.maxModuleLevel": {
    en: "Top module level",
    ko: "모듈 최고 레벨",
    ja: "モジュールの最高レベル",
    zh: "模块最高等级",
  },
  "loadout.percentPerModuleLevel": {
    en: "Gain for each module level (%)",
    ko: "모듈 레벨당 증가(%)",
    ja: "モジュールレベルごとの上昇（%）",
    zh: "每级模块提升（%）",
  },
  "loadout.moduleUpgradeCost": {
    en: "Cost of a module level, times the present one",
    ko: "모듈 강화 비용(현재 레벨 배)",
    ja: "モジュール強化の費用（現在レベル倍）",
    zh: "模块强化费用（乘当前等级）",
  },
  "loadout.modTagPercent": {
    en: "Gain of a module with a matching mod tag (%)",
    ko: "개조 태그 일치 시 모듈 증가(%)",
    ja: "改造タグ一致時のモジュール上昇（%）",
    zh: "改造标签匹配时的模块提升（%）",
  },
  "loadout.modTagCost": { en: "Cost of a mod tag", ko: "개조 태그 비용", ja: "改造タグの費用", zh: "改造标签费用" },

  itemTags: { en: "Weapon and mod tags", ko: "무기·개조 태그", ja: "武器・改造タグ", zh: "武器与改造标签" },
  "itemTags.tagKind": { en: "Kind of tag", ko: "태그 종류", ja: "タグの種類", zh: "标签类别" },
  ...under(["itemTags.tagKind", "weapons.classTags", "weaponSkills.classTags"], {
    majorTag: { en: "Major class", ko: "대분류", ja: "大分類", zh: "大类" },
    middleTag: { en: "Middle class", ko: "중분류", ja: "中分類", zh: "中类" },
    minorTag: { en: "Minor class", ko: "소분류", ja: "小分類", zh: "小类" },
  }),
  ...under(["itemTags.tagKind", "itemModules"], {
    modTag: { en: "Mod tag", ko: "개조 태그", ja: "改造タグ", zh: "改造标签" },
  }),

  weapons: listNames.weapons,
  ...under(["weapons", "salvageItems"], {
    itemIcon: { en: "Icon", ko: "아이콘", ja: "アイコン", zh: "图标" },
  }),
  "weapons.itemIcon.rifle": { en: "Rifle", ko: "소총", ja: "ライフル", zh: "步枪" },
  "weapons.itemIcon.pistol": { en: "Pistol", ko: "권총", ja: "拳銃", zh: "手枪" },
  "weapons.itemIcon.shotgun": { en: "Shotgun", ko: "산탄총", ja: "散弾銃", zh: "霰弹枪" },
  "weapons.itemIcon.dagger": { en: "Dagger", ko: "단검", ja: "短剣", zh: "匕首" },
  "weapons.itemIcon.sword": { en: "Sword", ko: "검", ja: "剣", zh: "剑" },
  "weapons.itemIcon.spear": { en: "Spear", ko: "창", ja: "槍", zh: "长矛" },
  "weapons.itemIcon.wand": { en: "Staff", ko: "지팡이", ja: "杖", zh: "法杖" },
  "weapons.itemIcon.bow": { en: "Bow", ko: "활", ja: "弓", zh: "弓" },
  ...under(["weapons", "weaponSkills"], {
    classTags: { en: "Weapon class", ko: "무기 분류", ja: "武器の分類", zh: "武器分类" },
  }),
  ...under(["weapons", "armour"], {
    sockets: { en: "Module sockets", ko: "모듈 소켓", ja: "モジュールソケット", zh: "模块插槽" },
  }),
  ...under(["weapons", "armour", "weaponParts", "itemModules", "salvageItems"], {
    bagWidth: { en: "Width in squares", ko: "가로 칸 수", ja: "横のマス数", zh: "宽（格）" },
    bagHeight: { en: "Height in squares", ko: "세로 칸 수", ja: "縦のマス数", zh: "高（格）" },
    lootWeight: {
      en: "Weight among finds (0 for never)",
      ko: "전리품 가중치(0은 안 나옴)",
      ja: "戦利品の重み（0で出ない）",
      zh: "掉落权重（0 为不掉落）",
    },
  }),

  weaponStats: { en: "Weapon combat numbers", ko: "무기 전투 수치", ja: "武器の戦闘数値", zh: "武器战斗数值" },
  "weaponStats.attackStyle": { en: "Attack", ko: "공격 방식", ja: "攻撃方法", zh: "攻击方式" },
  "weaponStats.attackStyle.shot": { en: "Shot", ko: "사격", ja: "射撃", zh: "射击" },
  "weaponStats.attackStyle.swing": { en: "Swing", ko: "휘두르기", ja: "振り", zh: "挥击" },
  "weaponStats.hitDamage": { en: "Damage of a hit", ko: "타격 피해", ja: "1撃のダメージ", zh: "单次伤害" },
  "weaponStats.intervalMs": {
    en: "Between attacks (ms)",
    ko: "공격 간격(ms)",
    ja: "攻撃間隔（ms）",
    zh: "攻击间隔（毫秒）",
  },
  "weaponStats.attackRange": { en: "Range (px)", ko: "사거리(px)", ja: "射程（px）", zh: "射程（像素）" },
  "weaponStats.projectiles": { en: "Shots at once", ko: "동시 발사 수", ja: "同時発射数", zh: "同时发射数" },
  "weaponStats.spread": {
    en: "Spread or arc (degrees)",
    ko: "퍼짐·궤적 각도",
    ja: "拡散・振りの角度",
    zh: "散布或挥击角度",
  },
  "weaponStats.pierce": { en: "Enemies pierced", ko: "관통 수", ja: "貫通数", zh: "穿透数" },
  "weaponStats.knockback": { en: "Knockback (px)", ko: "밀치기(px)", ja: "ノックバック（px）", zh: "击退（像素）" },
  "weaponStats.evolvesWith": {
    en: "Evolves with the Tac passive",
    ko: "진화에 필요한 전술 패시브",
    ja: "進化に必要な戦術パッシブ",
    zh: "进化所需的战术被动",
  },
  ...under(["weaponStats.evolvesWith"], perkEffectLabels),

  weaponSkills: listNames.weaponSkills,
  "weaponSkills.skillSlot": { en: "Weapon slot", ko: "무기 슬롯", ja: "武器スロット", zh: "武器栏位" },
  "weaponSkills.skillSlot.mainWeapon": kitSlotNames.mainWeapon,
  "weaponSkills.skillSlot.secondaryWeapon": kitSlotNames.secondaryWeapon,
  "weaponSkills.skillSlot.eitherWeapon": kitSlotNames.eitherWeapon,
  "weaponSkills.skillEffect": { en: "Effect", ko: "효과", ja: "効果", zh: "效果" },
  "weaponSkills.skillEffect.burst": {
    en: "Fan of shots (damage)",
    ko: "부채꼴 사격(피해)",
    ja: "扇状射撃（ダメージ）",
    zh: "扇形射击（伤害）",
  },
  "weaponSkills.skillEffect.lunge": {
    en: "Lunge (damage)",
    ko: "돌진(피해)",
    ja: "突進（ダメージ）",
    zh: "突进（伤害）",
  },
  "weaponSkills.skillEffect.nova": {
    en: "Strike all around (damage)",
    ko: "주변 공격(피해)",
    ja: "全周攻撃（ダメージ）",
    zh: "环形攻击（伤害）",
  },
  "weaponSkills.skillEffect.haste": {
    en: "Double rate (tenths of a second)",
    ko: "공격 속도 2배(0.1초)",
    ja: "攻撃速度2倍（0.1秒）",
    zh: "攻速加倍（0.1 秒）",
  },
  "weaponSkills.skillEffect.barrier": {
    en: "Barrier (tenths of a second)",
    ko: "보호막(0.1초)",
    ja: "バリア（0.1秒）",
    zh: "护盾（0.1 秒）",
  },
  "weaponSkills.skillEffect.mend": { en: "Heal (health)", ko: "회복(체력)", ja: "回復（体力）", zh: "治疗（生命）" },
  "weaponSkills.skillPower": {
    en: "Power, in the effect's unit",
    ko: "위력(효과의 단위)",
    ja: "威力（効果の単位）",
    zh: "强度（按效果的单位）",
  },
  "weaponSkills.cooldownMs": {
    en: "Cooldown (ms)",
    ko: "재사용 대기(ms)",
    ja: "クールダウン（ms）",
    zh: "冷却（毫秒）",
  },
  "weaponSkills.skillEnergy": { en: "Energy used", ko: "에너지 소모", ja: "消費エネルギー", zh: "能量消耗" },

  armour: listNames.armour,
  "armour.armourSlot": { en: "Worn on", ko: "착용 부위", ja: "装備部位", zh: "穿戴部位" },
  "armour.armourSlot.head": kitSlotNames.head,
  "armour.armourSlot.body": kitSlotNames.body,
  "armour.armourSlot.hands": kitSlotNames.hands,
  "armour.armourSlot.feet": kitSlotNames.feet,
  ...under(["armour", "weaponParts", "itemModules"], {
    modifiers: { en: "Stat modifier", ko: "스탯 수정자", ja: "ステータス補正", zh: "属性修正" },
  }),
  ...under(["armour.modifiers", "weaponParts.modifiers", "itemModules.modifiers"], {
    statId: { en: "Stat id", ko: "스탯 ID", ja: "ステータスID", zh: "属性 ID" },
    statOperation: { en: "Operation", ko: "연산", ja: "演算", zh: "运算" },
    statAmount: { en: "Amount", ko: "값", ja: "値", zh: "数值" },
  }),
  ...under(
    ["armour.modifiers.statOperation", "weaponParts.modifiers.statOperation", "itemModules.modifiers.statOperation"],
    {
      addAmount: { en: "Add", ko: "더하기", ja: "加算", zh: "加" },
      multiplyPercent: {
        en: "Multiply (100 changes nothing)",
        ko: "곱하기(100은 변화 없음)",
        ja: "乗算（100で変化なし）",
        zh: "乘（100 为不变）",
      },
    },
  ),

  weaponParts: listNames.weaponParts,
  "weaponParts.partSlot": { en: "Place on the weapon", ko: "장착 위치", ja: "取り付け位置", zh: "安装位置" },
  "weaponParts.partSlot.tip": kitSlotNames.tip,
  "weaponParts.partSlot.sight": kitSlotNames.sight,
  "weaponParts.partSlot.grip": kitSlotNames.grip,
  "weaponParts.fitsTag": {
    en: "Fits weapons tagged",
    ko: "장착 가능한 무기 태그",
    ja: "対応する武器タグ",
    zh: "适用的武器标签",
  },

  itemModules: listNames.itemModules,
  "itemModules.moduleFor": { en: "Goes in", ko: "장착 대상", ja: "装着対象", zh: "装入对象" },
  "itemModules.moduleFor.weapons": listNames.weapons,
  "itemModules.moduleFor.armour": listNames.armour,

  salvageItems: listNames.salvageItems,
  "salvageItems.itemIcon.nut": { en: "Nut", ko: "너트", ja: "ナット", zh: "螺母" },
  "salvageItems.itemIcon.cloth": { en: "Cloth", ko: "천", ja: "布", zh: "布料" },
  "salvageItems.itemIcon.coil": { en: "Coil", ko: "코일", ja: "コイル", zh: "线圈" },
  "salvageItems.itemIcon.flask": { en: "Flask", ko: "플라스크", ja: "フラスコ", zh: "烧瓶" },
  "salvageItems.itemIcon.battery": { en: "Battery", ko: "전지", ja: "電池", zh: "电池" },
  "salvageItems.itemIcon.plate": { en: "Plate", ko: "판", ja: "板", zh: "板材" },
  "salvageItems.itemIcon.lens": { en: "Lens", ko: "렌즈", ja: "レンズ", zh: "镜片" },
  "salvageItems.itemIcon.crystal": { en: "Crystal", ko: "결정", ja: "結晶", zh: "晶体" },

  craftingRecipes: { en: "Crafting recipes", ko: "제작법", ja: "クラフトのレシピ", zh: "制作配方" },
  "craftingRecipes.craftedItem": {
    en: "Id of the item made",
    ko: "제작되는 아이템 ID",
    ja: "作るアイテムのID",
    zh: "产出物品 ID",
  },
} satisfies Labels;

export const loadoutProblems = {
  tag_of_wrong_kind: {
    en: "“{id}” is another kind of tag than this field takes.",
    ko: "“{id}” 태그는 이 항목에 맞는 종류가 아닙니다.",
    ja: "「{id}」はこの項目に合う種類のタグではありません。",
    zh: "“{id}”不是此字段所需的标签类别。",
  },
  weapon_without_stats: {
    en: "The weapon “{id}” needs a row of combat numbers with the same id.",
    ko: "무기 “{id}”에는 같은 ID의 전투 수치 행이 필요합니다.",
    ja: "武器「{id}」には同じIDの戦闘数値の行が必要です。",
    zh: "武器“{id}”需要一行相同 ID 的战斗数值。",
  },
  armour_slot_twice: {
    en: "The kit has armour for this part of the body already.",
    ko: "이 부위의 방어구가 이미 있습니다.",
    ja: "この部位の防具はすでにあります。",
    zh: "该部位已有护甲。",
  },
  larger_than_bag: {
    en: "The bag has only {max|# square|# squares} this way.",
    ko: "가방은 이 방향으로 {max}칸뿐입니다.",
    ja: "バッグはこの方向に{max}マスしかありません。",
    zh: "背包在此方向只有 {max} 格。",
  },
  sells_above_cost: {
    en: "It costs {cost} SNS to get and sells for {worth} SNS, so players would gain by repeating that.",
    ko: "{cost} SNS에 얻어 {worth} SNS에 팔 수 있어 반복하면 이득이 생깁니다.",
    ja: "{cost} SNSで入手して{worth} SNSで売れるため、繰り返すと利益が出ます。",
    zh: "获取成本为 {cost} SNS，却能卖 {worth} SNS，反复操作即可获利。",
  },
  sells_above_cap: {
    en: "Sales pay at most {max} SNS a day, so this could never be sold.",
    ko: "하루 판매 한도가 {max} SNS여서 팔 수 없습니다.",
    ja: "1日の買取上限が{max} SNSのため、売ることができません。",
    zh: "每日出售上限为 {max} SNS，此物品将无法售出。",
  },
} satisfies Messages<ProblemOf<"loadout">>;
