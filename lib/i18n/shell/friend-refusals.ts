import type { Messages } from "../translate.ts";

export const friendRefusals = {
  friend_code_malformed: {
    en: "That is not a friend code. One has 8 letters and digits, like 7KQ2-M9XD. A friend link works too.",
    ko: "친구 코드가 아닙니다. 코드는 7KQ2-M9XD처럼 영문과 숫자 8자입니다. 친구 링크를 붙여 넣어도 됩니다.",
    ja: "フレンドコードではありません。コードは7KQ2-M9XDのような英数字8文字です。フレンドリンクも使えます。",
    zh: "这不是好友码。好友码由 8 位字母和数字组成，如 7KQ2-M9XD。也可以粘贴好友链接。",
  },
  friend_code_unknown: {
    en: "No player has this code. Check it, or ask your friend whether they have replaced it.",
    ko: "이 코드를 쓰는 플레이어가 없습니다. 코드를 확인하거나 친구가 코드를 바꿨는지 물어보세요.",
    ja: "このコードのプレイヤーはいません。コードを確かめるか、変更していないか相手に聞いてください。",
    zh: "没有玩家使用此好友码。请检查，或问问对方是否已更换。",
  },
  friend_own_code: {
    en: "That is your own code. Give it to a friend.",
    ko: "본인의 코드입니다. 친구에게 알려 주세요.",
    ja: "あなた自身のコードです。友だちに伝えてください。",
    zh: "这是你自己的好友码，请把它发给朋友。",
  },
  friend_throttled: {
    en: "Too many wrong codes. Try again in {minutes|# minute|# minutes}.",
    ko: "잘못된 코드를 너무 많이 입력했습니다. {minutes}분 뒤에 다시 시도하세요.",
    ja: "コードの間違いが多すぎます。{minutes}分後にもう一度お試しください。",
    zh: "输错次数过多，请在 {minutes} 分钟后重试。",
  },
  friend_blocked: {
    en: "You have blocked this player. You can undo that in the settings.",
    ko: "차단한 플레이어입니다. 설정에서 해제할 수 있습니다.",
    ja: "ブロック中のプレイヤーです。設定で解除できます。",
    zh: "你已屏蔽该玩家，可在设置中取消。",
  },
  friend_gone: {
    en: "That player is no longer among your friends.",
    ko: "이 플레이어는 더 이상 친구 목록에 없습니다.",
    ja: "そのプレイヤーはもうフレンドにいません。",
    zh: "该玩家已不在你的好友中。",
  },
  friend_declined: {
    en: "Your friend cannot play right now. You can invite them again in {minutes|# minute|# minutes}.",
    ko: "친구가 지금은 대전할 수 없습니다. {minutes}분 뒤에 다시 초대할 수 있습니다.",
    ja: "フレンドは今は対戦できません。{minutes}分後にまた招待できます。",
    zh: "好友现在无法对战，{minutes} 分钟后可再次邀请。",
  },
  too_many_friends: {
    en: "Your list is full, at {most} with the requests that you sent. Remove a friend or withdraw a request first.",
    ko: "보낸 요청을 포함해 최대 {most}명까지입니다. 먼저 친구를 삭제하거나 요청을 취소하세요.",
    ja: "送信中の申請を含めて{most}人までです。先にフレンドを解除するか、申請を取り消してください。",
    zh: "连同已发出的申请，上限为 {most} 人。请先删除好友或撤回申请。",
  },
  too_many_friend_requests: {
    en: "You can send {most|# friend request|# friend requests} in 24 hours. Try again later.",
    ko: "친구 요청은 24시간에 {most}번까지 보낼 수 있습니다. 나중에 다시 시도하세요.",
    ja: "フレンド申請は24時間に{most}件までです。後でもう一度お試しください。",
    zh: "24 小时内最多可发送 {most} 次好友申请，请稍后再试。",
  },
} satisfies Messages;
