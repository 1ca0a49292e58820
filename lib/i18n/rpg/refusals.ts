import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const rpgRefusals = {
  rpg_out_of_step: {
    en: "Kadan's place was out of date, and has been put right. No treasure was lost.",
    ko: "카단의 위치가 최신이 아니어서 바로잡았습니다. 잃은 보물은 없습니다.",
    ja: "カダンの位置が古かったため、正しい場所に戻しました。失った宝はありません。",
    zh: "卡丹的位置已过时，现已纠正。宝物没有损失。",
  },
  rpg_blocked: {
    en: "Kadan cannot go that way.",
    ko: "그쪽으로는 갈 수 없습니다.",
    ja: "そちらには進めません。",
    zh: "卡丹无法往那边走。",
  },
  rpg_claimed: {
    en: "That reward has been taken in this cycle.",
    ko: "이번 회차에 이미 받은 보상입니다.",
    ja: "この周回ではもう受け取った報酬です。",
    zh: "本周目已领取过该奖励。",
  },
  rpg_no_monster: {
    en: "Kadan is not next to that monster.",
    ko: "카단이 그 몬스터 옆에 있지 않습니다.",
    ja: "カダンはそのモンスターの隣にいません。",
    zh: "卡丹不在那只怪物旁边。",
  },
  rpg_chapter_locked: {
    en: "Beat the earlier chapters' bosses first.",
    ko: "앞 챕터의 보스를 먼저 물리치세요.",
    ja: "先に前の章のボスを倒してください。",
    zh: "请先击败之前章节的首领。",
  },
  rpg_nothing_to_collect: {
    en: "Kadan's purse has nothing more to pay today.",
    ko: "오늘은 카단의 지갑에서 더 받을 수 없습니다.",
    ja: "今日はカダンの財布からこれ以上受け取れません。",
    zh: "卡丹的钱袋今天没有可领取的 SNS 了。",
  },
  rpg_tale_unfinished: {
    en: "Reincarnation opens once the last boss is beaten.",
    ko: "환생은 마지막 보스를 물리친 뒤에 열립니다.",
    ja: "転生は最後のボスを倒すと開放されます。",
    zh: "击败最终首领后才能转生。",
  },
} satisfies Messages<RefusalOf<"rpg">>;
