import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const bundleReasons = {
  grant: { en: "Granted by staff", ko: "운영진 지급", ja: "運営による付与", zh: "运营发放" },
  takeBack: { en: "Taken back by staff", ko: "운영진 회수", ja: "運営による回収", zh: "运营收回" },
  mail: { en: "Mail attachment", ko: "우편 첨부", ja: "メールの添付", zh: "邮件附件" },
} satisfies Messages<ReasonOf<"bundle">>;
