import type { RuleCode } from "../../game/kernel/refusal.ts";
import { routineRefusals } from "../dailies/refusals.ts";
import { expeditionRefusals } from "../expedition/refusals.ts";
import { growthRefusals } from "../growth/refusals.ts";
import { liveRefusals } from "../live/refusals.ts";
import { loadoutRefusals } from "../loadout/refusals.ts";
import { minigamesRefusals } from "../minigames/refusals.ts";
import { operationsRefusals } from "../operations/refusals.ts";
import { practiceRefusals } from "../practice/refusals.ts";
import { puzzleRefusals } from "../puzzle/refusals.ts";
import { raidRefusals } from "../raid/refusals.ts";
import { relicRunRefusals } from "../relic-run/refusals.ts";
import { rpgRefusals } from "../rpg/refusals.ts";
import { storyRefusals } from "../story/refusals.ts";
import { towerRefusals } from "../tower/refusals.ts";
import type { Messages } from "../translate.ts";
import { workshopRefusals } from "../workshop/refusals.ts";
import { faultMessages } from "./faults.ts";
import { serverRefusals } from "./server-refusals.ts";

const ruleMessages = {
  ...routineRefusals,
  ...relicRunRefusals,
  ...loadoutRefusals,
  ...minigamesRefusals,
  ...rpgRefusals,
  ...expeditionRefusals,
  ...raidRefusals,
  ...operationsRefusals,
  ...towerRefusals,
  ...storyRefusals,
  ...puzzleRefusals,
  ...liveRefusals,
  ...practiceRefusals,
  ...workshopRefusals,
  ...growthRefusals,
  invalid_request: {
    en: "The request is not valid. Check “{field}”.",
    ko: "요청이 올바르지 않습니다. “{field}” 항목을 확인하세요.",
    ja: "リクエストが正しくありません。「{field}」を確認してください。",
    zh: "请求无效，请检查“{field}”。",
  },
  unknown_pack: {
    en: "That pack is not on sale.",
    ko: "판매 중인 팩이 아닙니다.",
    ja: "そのパックは販売されていません。",
    zh: "该卡包未在销售。",
  },
  unknown_card: {
    en: "There is no card {cardId}.",
    ko: "{cardId}번 카드는 없습니다.",
    ja: "カード{cardId}は存在しません。",
    zh: "不存在 {cardId} 号卡牌。",
  },
  card_not_owned: {
    en: "You do not own card {cardId}.",
    ko: "{cardId}번 카드를 보유하고 있지 않습니다.",
    ja: "カード{cardId}を持っていません。",
    zh: "你还没有 {cardId} 号卡牌。",
  },
  duplicate_card: {
    en: "A deck is five different cards.",
    ko: "덱은 서로 다른 카드 5장이어야 합니다.",
    ja: "デッキは異なる5枚のカードで組みます。",
    zh: "卡组须由五张不同的卡牌组成。",
  },
  insufficient_sns: {
    en: "You need {missing} more SNS.",
    ko: "{missing} SNS가 부족합니다.",
    ja: "SNSがあと{missing}必要です。",
    zh: "还差 {missing} SNS。",
  },
  daily_limit: {
    en: "That would pass today's limit. Left today: {left}.",
    ko: "오늘의 한도를 넘습니다. 남은 횟수: {left}",
    ja: "本日の上限を超えます。残り：{left}",
    zh: "将超出今日上限。今日剩余：{left}",
  },
  stale_terms: {
    en: "This pack's price or odds have changed, and nothing was charged. It now costs {price} SNS, or {tenPrice} for ten.",
    ko: "팩의 가격이나 확률이 바뀌어 결제하지 않았습니다. 현재 가격은 1회 {price} SNS, 10회 {tenPrice} SNS입니다.",
    ja: "パックの価格または確率が変わったため、SNSは消費されていません。現在は1回{price} SNS、10連{tenPrice} SNSです。",
    zh: "该卡包的价格或概率已变更，本次未扣费。现价为单抽 {price} SNS，十连 {tenPrice} SNS。",
  },
  battle_running: {
    en: "Finish or forfeit your current battle first.",
    ko: "진행 중인 배틀을 먼저 끝내거나 기권하세요.",
    ja: "進行中のバトルを終えるか、降参してください。",
    zh: "请先完成或放弃当前对战。",
  },
  no_battle: {
    en: "There is no battle to play.",
    ko: "진행할 배틀이 없습니다.",
    ja: "進行中のバトルはありません。",
    zh: "当前没有对战。",
  },
  stale_move: {
    en: "The battle has moved on in another tab or device.",
    ko: "다른 탭이나 기기에서 배틀이 진행되었습니다.",
    ja: "別のタブまたは端末でバトルが進みました。",
    zh: "对战已在其他标签页或设备上继续。",
  },
  illegal_move: {
    en: "That card cannot go there.",
    ko: "그 카드는 거기에 놓을 수 없습니다.",
    ja: "そのカードはそこに置けません。",
    zh: "这张卡不能放在那里。",
  },
  cannot_save: {
    en: "That would leave your game in a state that cannot be saved, so nothing has changed.",
    ko: "게임이 저장할 수 없는 상태가 되므로 아무것도 바꾸지 않았습니다.",
    ja: "ゲームが保存できない状態になるため、何も変更していません。",
    zh: "这会使游戏进入无法保存的状态，因此未作任何更改。",
  },
  save_damaged: {
    en: "The save is damaged at “{field}”. It has been left as it is.",
    ko: "저장 데이터의 “{field}” 부분이 손상되었습니다. 데이터는 그대로 두었습니다.",
    ja: "セーブデータの「{field}」が壊れています。データはそのまま残しています。",
    zh: "存档的“{field}”部分已损坏。存档已原样保留。",
  },
  save_too_new: {
    en: "This save is from a newer version of the game. It has been left as it is.",
    ko: "더 새로운 버전에서 만든 저장 데이터입니다. 데이터는 그대로 두었습니다.",
    ja: "新しいバージョンのセーブデータです。データはそのまま残しています。",
    zh: "此存档来自更新版本的游戏。存档已原样保留。",
  },
  feature_off: {
    en: "This is switched off for now.",
    ko: "지금은 이용할 수 없는 기능입니다.",
    ja: "この機能は現在停止中です。",
    zh: "该功能暂时关闭。",
  },
  unknown_edition: {
    en: "Card {cardId} has no such edition.",
    ko: "{cardId}번 카드에는 그런 등급이 없습니다.",
    ja: "カード{cardId}にそのレア度はありません。",
    zh: "{cardId} 号卡牌没有该稀有度。",
  },
  carry_closed: {
    en: "This account can take over no further guest game.",
    ko: "이 계정으로는 게스트 게임을 더 가져올 수 없습니다.",
    ja: "このアカウントには、これ以上ゲストのデータを引き継げません。",
    zh: "该账号无法再继承游客进度。",
  },
  stale_carry: {
    en: "What carries over has just changed. Look again, and confirm.",
    ko: "가져올 내용이 방금 바뀌었습니다. 다시 확인해 주세요.",
    ja: "引き継ぐ内容が変わりました。もう一度確認してください。",
    zh: "可继承的内容刚刚发生变化，请重新确认。",
  },
} satisfies Messages<RuleCode>;

const browserMessages = {
  offline: faultMessages.offline,
  fault: {
    en: "The game ran into an error of its own. Reload the page and try again.",
    ko: "게임 자체에서 오류가 발생했습니다. 페이지를 새로고침한 뒤 다시 시도하세요.",
    ja: "ゲーム側でエラーが起きました。ページを再読み込みして、もう一度お試しください。",
    zh: "游戏自身出现错误，请重新加载页面后再试。",
  },
  unconfirmed: {
    en: "The connection dropped. Your last action will be completed, once, when it is back.",
    ko: "연결이 끊겼습니다. 연결이 돌아오면 마지막 동작이 한 번만 처리됩니다.",
    ja: "接続が切れました。復旧すると、最後の操作が1回だけ実行されます。",
    zh: "连接已断开。恢复后，上一步操作只会执行一次。",
  },
  earlier_unconfirmed: {
    en: "This was not sent, because your last action is still waiting for its answer.",
    ko: "마지막 동작이 아직 응답을 기다리고 있어 이 동작은 보내지 않았습니다.",
    ja: "最後の操作がまだ応答を待っているため、この操作は送信していません。",
    zh: "上一步操作仍在等待回应，因此本次操作未发送。",
  },
  storage_failed: {
    en: "This browser's storage is full or blocked, so nothing was changed.",
    ko: "브라우저 저장 공간이 가득 찼거나 차단되어 아무것도 바꾸지 않았습니다.",
    ja: "ブラウザの保存領域がいっぱいか無効のため、何も変更していません。",
    zh: "浏览器存储已满或被禁用，未做任何更改。",
  },
} satisfies Messages;

export const refusalMessages = { ...ruleMessages, ...serverRefusals, ...browserMessages };

/** A refusal that the API can send. */
export type ApiCode = RuleCode | keyof typeof serverRefusals;
export type RefusalCode = keyof typeof refusalMessages;
