import type { RuleCode } from "../game/kernel/refusal.ts";
import { REFUSALS } from "./refusals.generated.ts";
import { faultMessages } from "./shell/faults.ts";
import { serverRefusals } from "./shell/server-refusals.ts";
import type { Messages } from "./translate.ts";

const ruleMessages = {
  ...REFUSALS,
  invalid_request: {
    en: "The request is not valid. Check “{field}”.",
    ko: "요청이 올바르지 않습니다. “{field}” 항목을 확인하세요.",
    ja: "リクエストが正しくありません。「{field}」を確認してください。",
    zh: "请求无效，请检查“{field}”。",
  },
  feature_off: {
    en: "This is switched off for now.",
    ko: "지금은 이용할 수 없는 기능입니다.",
    ja: "この機能は現在停止中です。",
    zh: "该功能暂时关闭。",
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
