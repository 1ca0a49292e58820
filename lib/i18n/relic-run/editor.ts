import type { Messages } from "../translate.ts";

export const relicEditorMessages = {
  description: {
    en: "What players read",
    ko: "플레이어에게 보이는 설명",
    ja: "プレイヤーに見える説明",
    zh: "玩家看到的说明",
  },
  source: { en: "How players get it", ko: "획득 방법", ja: "入手方法", zh: "获得方式" },
  starter: {
    en: "Every run starts with it",
    ko: "모든 런의 시작 유물",
    ja: "全てのランの初期レリック",
    zh: "每次旅程的初始遗物",
  },
  pooled: { en: "Elites and shops", ko: "엘리트와 상점", ja: "エリートとショップ", zh: "精英与商店" },
  unused: {
    en: "Not in runs. Add it to the pool under Relic Run.",
    ko: "런에 나오지 않습니다. 렐릭 런에서 풀에 추가하세요.",
    ja: "ランには出ません。「レリックラン」でプールに追加してください。",
    zh: "不会在旅程中出现。请在“遗物之旅”中加入遗物池。",
  },
  retired: { en: "No longer offered", ko: "더 이상 제공하지 않음", ja: "提供終了", zh: "已停止提供" },
} satisfies Messages;
