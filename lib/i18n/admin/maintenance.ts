import type { Messages } from "../translate.ts";

export const maintenanceMessages = {
  intro: {
    en: "During maintenance, accounts see your notice and cannot play or claim mail. Staff and guests keep playing, and the odds stay public.",
    ko: "점검 중에는 계정 플레이어에게 공지가 표시되고 플레이와 우편 수령이 막힙니다. 운영진과 게스트는 계속 플레이할 수 있고, 확률 페이지도 열려 있습니다.",
    ja: "メンテナンス中、アカウントのプレイヤーにはお知らせが表示され、プレイとメールの受け取りができません。スタッフとゲストはプレイでき、提供割合も公開されたままです。",
    zh: "维护期间，账号玩家会看到公告，且无法游玩或领取邮件。员工和游客可继续游玩，概率页面保持公开。",
  },
  on: { en: "Maintenance is on.", ko: "점검 중입니다.", ja: "メンテナンス中です。", zh: "正在维护。" },
  off: {
    en: "The game is open.",
    ko: "게임이 정상 운영 중입니다.",
    ja: "ゲームは通常どおり公開中です。",
    zh: "游戏正常开放。",
  },
  start: { en: "Start maintenance", ko: "점검 시작", ja: "メンテナンスを開始", zh: "开始维护" },
  change: { en: "Change the notice", ko: "공지 변경", ja: "お知らせを変更", zh: "修改公告" },
  end: { en: "End maintenance", ko: "점검 종료", ja: "メンテナンスを終了", zh: "结束维护" },
  noticeIn: {
    en: "Notice ({language})",
    ko: "공지 ({language})",
    ja: "お知らせ（{language}）",
    zh: "公告（{language}）",
  },
  noticeNeeded: {
    en: "Write the notice in at least one language.",
    ko: "공지를 한 언어 이상으로 쓰세요.",
    ja: "お知らせを1言語以上で入力してください。",
    zh: "请至少用一种语言填写公告。",
  },
} satisfies Messages;
