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
} satisfies Messages;
