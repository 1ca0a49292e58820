import type { Messages } from "../translate.ts";

/** The refusals that a page can show without downloading anything more. */
export const faultMessages = {
  offline: {
    en: "The server cannot be reached. Check your connection.",
    ko: "서버에 연결할 수 없습니다. 네트워크를 확인하세요.",
    ja: "サーバーに接続できません。通信環境を確認してください。",
    zh: "无法连接服务器，请检查网络。",
  },
  not_found: {
    en: "There is nothing at this address.",
    ko: "이 주소에는 아무것도 없습니다.",
    ja: "このアドレスには何もありません。",
    zh: "此地址没有内容。",
  },
} satisfies Messages;
