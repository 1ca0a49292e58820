import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const operationsRefusals = {
  unknown_contract: {
    en: "That contract is not on offer.",
    ko: "제공되지 않는 계약입니다.",
    ja: "その契約は提供されていません。",
    zh: "没有这份合约。",
  },
  region_locked: {
    en: "Beat the boss of the region before it first.",
    ko: "먼저 이전 지역의 보스를 처치하세요.",
    ja: "先に前の地域のボスを倒してください。",
    zh: "请先击败上一区域的首领。",
  },
  free_contract_not_needed: {
    en: "The free contract is for players who cannot pay for any other.",
    ko: "무료 계약은 다른 계약 비용을 낼 수 없을 때만 받을 수 있습니다.",
    ja: "無料契約は、他の契約の費用を払えない場合のみ利用できます。",
    zh: "免费合约仅提供给付不起其他合约的玩家。",
  },
  no_room_for_finds: {
    en: "Your stash is full. Sell or use something before you deploy.",
    ko: "창고가 가득 찼습니다. 투입 전에 물건을 팔거나 사용하세요.",
    ja: "倉庫が満杯です。出撃前に売却するか使ってください。",
    zh: "仓库已满，出击前请先出售或使用物品。",
  },
  operation_running: {
    en: "An operation is already under way.",
    ko: "이미 진행 중인 작전이 있습니다.",
    ja: "すでに作戦が進行中です。",
    zh: "已有行动正在进行。",
  },
  operation_over: {
    en: "This operation is over.",
    ko: "이미 끝난 작전입니다.",
    ja: "この作戦は終了しています。",
    zh: "该行动已结束。",
  },
  operation_overtaken: {
    en: "This operation went on in another tab or on another device.",
    ko: "이 작전은 다른 탭이나 기기에서 이어졌습니다.",
    ja: "この作戦は別のタブまたは端末で続行されました。",
    zh: "该行动已在其他标签页或设备上继续。",
  },
  operation_log_impossible: {
    en: "These inputs could not have been played.",
    ko: "실행할 수 없는 입력 기록입니다.",
    ja: "実行できない入力記録です。",
    zh: "这些操作记录不可能发生。",
  },
  operation_log_too_long: {
    en: "Too many inputs were sent at once.",
    ko: "한 번에 보낸 입력이 너무 많습니다.",
    ja: "一度に送られた入力が多すぎます。",
    zh: "一次发送的操作过多。",
  },
  operation_log_too_fast: {
    en: "These inputs are ahead of the clock.",
    ko: "입력 기록이 실제 시간보다 빠릅니다.",
    ja: "入力記録が実際の時間より進んでいます。",
    zh: "操作记录快于实际时间。",
  },
} satisfies Messages<RefusalOf<"operations">>;
