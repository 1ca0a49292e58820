import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const loadoutRefusals = {
  loadout_deployed: {
    en: "Your loadout is in the field. Finish the operation first.",
    ko: "장비가 작전에 투입되어 있습니다. 먼저 작전을 끝내세요.",
    ja: "装備は作戦に投入中です。先に作戦を終えてください。",
    zh: "装备正在行动中，请先结束行动。",
  },
  item_gone: {
    en: "That item is no longer there.",
    ko: "그 아이템은 더 이상 거기에 없습니다.",
    ja: "そのアイテムはもうそこにありません。",
    zh: "该物品已不在那里。",
  },
  item_does_not_fit: {
    en: "That item does not go there.",
    ko: "그 아이템은 거기에 넣을 수 없습니다.",
    ja: "そのアイテムはそこには入りません。",
    zh: "该物品不能放在那里。",
  },
  no_room_in_bag: {
    en: "The bag has no room for it there.",
    ko: "가방의 그 자리에 공간이 없습니다.",
    ja: "バッグのその場所には入りません。",
    zh: "背包的该位置放不下。",
  },
  stash_full: {
    en: "The stash holds {limit|# stack|# stacks}. Sell or discard something first.",
    ko: "창고에는 {limit}묶음까지 들어갑니다. 먼저 팔거나 버리세요.",
    ja: "倉庫は{limit}枠までです。先に売るか捨ててください。",
    zh: "仓库最多存放 {limit} 组，请先出售或丢弃一些。",
  },
  main_weapon_needed: {
    en: "The main weapon can be replaced, but not left empty.",
    ko: "메인 무기는 교체할 수 있지만 비울 수 없습니다.",
    ja: "メイン武器は交換できますが、空にはできません。",
    zh: "主武器可以更换，但不能留空。",
  },
  too_many_skills: {
    en: "A loadout holds at most {limit} skills.",
    ko: "스킬은 최대 {limit}개까지 장착합니다.",
    ja: "スキルは最大{limit}個までです。",
    zh: "最多装备 {limit} 个技能。",
  },
  skill_repeated: {
    en: "A skill can be equipped only once.",
    ko: "같은 스킬은 한 번만 장착할 수 있습니다.",
    ja: "同じスキルは1つしか装備できません。",
    zh: "同一技能只能装备一次。",
  },
  invalid_tag: {
    en: "That is not a mod tag on offer.",
    ko: "부여할 수 있는 개조 태그가 아닙니다.",
    ja: "付与できる改造タグではありません。",
    zh: "这不是可用的改造标签。",
  },
  already_fitted: {
    en: "This item has that already.",
    ko: "이 장비에는 이미 있습니다.",
    ja: "この装備にはすでに付いています。",
    zh: "该装备已有此项。",
  },
  no_free_socket: {
    en: "This item has no free socket.",
    ko: "이 장비에는 빈 소켓이 없습니다.",
    ja: "この装備に空きソケットがありません。",
    zh: "该装备没有空余插槽。",
  },
  at_top_level: {
    en: "It is at the top level already.",
    ko: "이미 최고 레벨입니다.",
    ja: "すでに最高レベルです。",
    zh: "已达最高等级。",
  },
  below_top_level: {
    en: "Mod tags need an item at level {level}.",
    ko: "개조 태그는 레벨 {level} 장비에만 부여합니다.",
    ja: "改造タグにはレベル{level}の装備が必要です。",
    zh: "改造标签需要 {level} 级装备。",
  },
  materials_missing: {
    en: "You lack some of the salvage for this.",
    ko: "필요한 회수품이 부족합니다.",
    ja: "必要な回収品が足りません。",
    zh: "所需回收物不足。",
  },
  not_supplied: {
    en: "That is not on offer now.",
    ko: "지금은 제공되지 않습니다.",
    ja: "現在は提供されていません。",
    zh: "目前不提供此项。",
  },
  supply_price_changed: {
    en: "The price has changed. Check it and try again.",
    ko: "가격이 바뀌었습니다. 확인하고 다시 시도하세요.",
    ja: "価格が変わりました。確認してやり直してください。",
    zh: "价格已变动，请确认后重试。",
  },
  sales_capped: {
    en: "The shop pays only {amount} SNS more today. You keep the items.",
    ko: "오늘 상점은 {amount} SNS까지만 더 매입합니다. 아이템은 그대로 남습니다.",
    ja: "本日の買取は残り{amount} SNSです。アイテムは手元に残ります。",
    zh: "商店今天只能再支付 {amount} SNS，物品仍归你所有。",
  },
} satisfies Messages<RefusalOf<"loadout">>;
