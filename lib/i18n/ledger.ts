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
  care: { en: "Hero care", ko: "영웅 돌봄", ja: "ヒーローのお世話", zh: "照顾英雄" },
  gearPack: { en: "Gear pack", ko: "장비 팩", ja: "装備パック", zh: "装备包" },
  skin: { en: "Skin", ko: "스킨", ja: "スキン", zh: "皮肤" },
  dismantle: { en: "Dismantling", ko: "분해", ja: "分解", zh: "分解" },
  fusion: { en: "Fusion", ko: "합성", ja: "合成", zh: "合成" },
  patrol: { en: "Patrol", ko: "순찰", ja: "パトロール", zh: "巡逻" },
  mission: { en: "Daily mission", ko: "일일 미션", ja: "デイリーミッション", zh: "每日任务" },
  attendance: { en: "Attendance", ko: "출석", ja: "ログインボーナス", zh: "签到" },
} satisfies Messages<LedgerReason>;
