import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const minigamesRefusals = {
  minigame_run_closed: {
    en: "That game has already been scored, or is no longer open.",
    ko: "그 게임은 이미 채점되었거나 더 이상 유효하지 않습니다.",
    ja: "そのゲームは採点済みか、すでに無効です。",
    zh: "该局游戏已计分或已失效。",
  },
  minigame_log_impossible: {
    en: "That game could not have been played this way, so it was not scored.",
    ko: "불가능한 플레이 기록이어서 채점하지 않았습니다.",
    ja: "あり得ないプレイ記録のため、採点されませんでした。",
    zh: "该局记录不可能发生，因此未予计分。",
  },
  minigame_log_too_long: {
    en: "That game ran past its time limit, so it was not scored.",
    ko: "제한 시간을 넘긴 기록이어서 채점하지 않았습니다.",
    ja: "制限時間を超えた記録のため、採点されませんでした。",
    zh: "该局记录超过时限，因此未予计分。",
  },
  minigame_log_too_fast: {
    en: "That game ran faster than the clock. Try again in a moment.",
    ko: "실제 시간보다 빠르게 진행된 기록입니다. 잠시 후 다시 시도하세요.",
    ja: "実際の時間より速く進んだ記録です。少し待ってからやり直してください。",
    zh: "该局记录比实际时间更快。请稍后重试。",
  },
  flip_board_changed: {
    en: "The board has moved on in another tab or device.",
    ko: "다른 탭이나 기기에서 판이 진행되었습니다.",
    ja: "別のタブまたは端末で盤面が進みました。",
    zh: "牌局已在其他标签页或设备上继续。",
  },
  flip_card_face_up: {
    en: "That card is already face up.",
    ko: "이미 앞면인 카드입니다.",
    ja: "そのカードはすでに表向きです。",
    zh: "这张卡牌已经翻开。",
  },
  slot_terms_changed: {
    en: "The slot's stakes or odds have changed, and nothing was charged. Look at them before you spin again.",
    ko: "슬롯의 금액이나 확률이 바뀌어 SNS를 차감하지 않았습니다. 확인한 뒤 다시 돌리세요.",
    ja: "スロットのベット額または確率が変わったため、SNSは消費されていません。確認してからもう一度回してください。",
    zh: "转轮的投入额或概率已变更，未扣除 SNS。请确认后再转动。",
  },
  slot_spins_used: {
    en: "Today's spins are used up, and nothing was charged.",
    ko: "오늘의 회전 횟수를 모두 사용했습니다. SNS는 차감되지 않았습니다.",
    ja: "本日の回転数を使い切りました。SNSは消費されていません。",
    zh: "今日转动次数已用完，未扣除 SNS。",
  },
} satisfies Messages<RefusalOf<"minigames">>;
