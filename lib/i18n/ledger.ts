import type { LedgerReason } from "../game/wallet/events.ts";
import type { Messages } from "./translate.ts";

export const ledgerReasonNames = {
  welcome: { en: "Starting balance", ko: "시작 지급", ja: "初期残高", zh: "初始余额" },
  pull: { en: "Pack pull", ko: "팩 뽑기", ja: "パック購入", zh: "抽取卡包" },
  battle: { en: "Battle reward", ko: "배틀 보상", ja: "バトル報酬", zh: "对战奖励" },
  grant: { en: "Granted by staff", ko: "운영진 지급", ja: "運営による付与", zh: "运营发放" },
  takeBack: { en: "Taken back by staff", ko: "운영진 회수", ja: "運営による回収", zh: "运营收回" },
  mail: { en: "Mail attachment", ko: "우편 첨부", ja: "メールの添付", zh: "邮件附件" },
  carry: { en: "Guest game carried over", ko: "게스트 게임 가져오기", ja: "ゲストからの引き継ぎ", zh: "继承游客进度" },
} satisfies Messages<LedgerReason>;
