import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const skinsRefusals = {
  unknown_skin: {
    en: "That skin is not on offer.",
    ko: "제공되지 않는 스킨입니다.",
    ja: "そのスキンは提供されていません。",
    zh: "该皮肤未在提供中。",
  },
  skin_locked: {
    en: "That skin is still locked.",
    ko: "아직 잠겨 있는 스킨입니다.",
    ja: "そのスキンはまだ解放されていません。",
    zh: "该皮肤尚未解锁。",
  },
  skin_owned: {
    en: "You have that skin already. Nothing was charged.",
    ko: "이미 보유한 스킨입니다. 결제하지 않았습니다.",
    ja: "所持済みのスキンです。SNSは消費していません。",
    zh: "你已拥有该皮肤，未扣费。",
  },
} satisfies Messages<RefusalOf<"skins">>;
