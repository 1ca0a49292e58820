import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const liveRefusals = {
  live_running: {
    en: "You are already in a live battle.",
    ko: "이미 실시간 대전 중입니다.",
    ja: "すでにライブ対戦中です。",
    zh: "你已在一场实时对战中。",
  },
  live_queue_delayed: {
    en: "You left several live battles before they got going, so you can queue again in {seconds} s.",
    ko: "실시간 대전을 시작 직후에 여러 번 떠나, {seconds}초 뒤에 다시 매칭할 수 있습니다.",
    ja: "ライブ対戦を開始直後に何度か離れたため、マッチングはあと{seconds}秒お待ちください。",
    zh: "你多次在开局时离开实时对战，{seconds} 秒后才能再次匹配。",
  },
  live_over: {
    en: "That battle is over.",
    ko: "이미 끝난 배틀입니다.",
    ja: "そのバトルは終了しています。",
    zh: "该对战已结束。",
  },
  live_not_your_turn: {
    en: "It is your rival's turn.",
    ko: "상대의 차례입니다.",
    ja: "相手のターンです。",
    zh: "现在是对手的回合。",
  },
  live_unknown_match: {
    en: "You have no such battle.",
    ko: "해당 배틀을 찾을 수 없습니다.",
    ja: "そのバトルは見つかりません。",
    zh: "找不到该对战。",
  },
  live_invitation_gone: {
    en: "This invitation is not open: it has expired, been withdrawn or been used. Ask for a new link.",
    ko: "만료되었거나 취소되었거나 이미 사용된 초대입니다. 새 링크를 요청하세요.",
    ja: "この招待は期限切れ、取り消し済み、または使用済みです。新しいリンクをもらってください。",
    zh: "该邀请已过期、已撤回或已被使用。请索取新的链接。",
  },
  live_own_invitation: {
    en: "This is your own invitation. Send its link to a friend.",
    ko: "내가 만든 초대입니다. 링크를 친구에게 보내세요.",
    ja: "自分の招待です。リンクを友だちに送ってください。",
    zh: "这是你自己的邀请。请把链接发给好友。",
  },
  live_rival_left: {
    en: "Your rival has left.",
    ko: "상대가 나갔습니다.",
    ja: "相手は退出しました。",
    zh: "对手已离开。",
  },
  live_emote_limit: {
    en: "A battle allows {most|# emote|# emotes}, {seconds} s apart.",
    ko: "감정 표현은 배틀마다 {most}번, {seconds}초 간격으로 보낼 수 있습니다.",
    ja: "エモートは1バトルに{most}回まで、{seconds}秒おきに送れます。",
    zh: "每场对战可发送 {most} 个表情，间隔 {seconds} 秒。",
  },
  live_accounts_only: {
    en: "This invitation is for players with an account. Sign in, or ask for a link that lets guests in.",
    ko: "계정이 있는 플레이어만 받을 수 있는 초대입니다. 로그인하거나 게스트도 참가할 수 있는 링크를 요청하세요.",
    ja: "この招待はアカウントのあるプレイヤー専用です。ログインするか、ゲストも参加できるリンクをもらってください。",
    zh: "该邀请仅限有账号的玩家。请登录，或索取允许游客加入的链接。",
  },
  live_seat_gone: {
    en: "Your seat as a guest has ended. Open an invitation to play again.",
    ko: "게스트 자리가 만료되었습니다. 다시 플레이하려면 초대 링크를 여세요.",
    ja: "ゲストの席は終了しました。もう一度遊ぶには招待リンクを開いてください。",
    zh: "你的游客席位已结束。请打开邀请链接再玩。",
  },
} satisfies Messages<RefusalOf<"live">>;
