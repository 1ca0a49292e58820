import type { Messages } from "./translate.ts";

export const auditActionNames = {
  "staff.setup": {
    en: "Became the first owner",
    ko: "최초 소유자가 됨",
    ja: "最初のオーナーになった",
    zh: "成为首位所有者",
  },
  "config.publish": {
    en: "Published version {subject}",
    ko: "버전 {subject} 게시",
    ja: "バージョン{subject}を公開",
    zh: "发布版本 {subject}",
  },
  "config.schedule": {
    en: "Scheduled version {subject}",
    ko: "버전 {subject} 예약",
    ja: "バージョン{subject}を予約",
    zh: "预约版本 {subject}",
  },
  "config.cancel": {
    en: "Cancelled version {subject}",
    ko: "버전 {subject} 예약 취소",
    ja: "バージョン{subject}の予約を取消",
    zh: "取消预约版本 {subject}",
  },
  "config.rollback": {
    en: "Rolled back, as version {subject}",
    ko: "버전 {subject}(으)로 롤백 게시",
    ja: "ロールバックをバージョン{subject}として公開",
    zh: "回滚并发布为版本 {subject}",
  },
} satisfies Messages;
