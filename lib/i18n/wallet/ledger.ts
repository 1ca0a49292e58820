import type { LedgerReason } from "../../game/systems/wallet/events.ts";
import { modeNames } from "../names.generated.ts";
import { REASON_NAMES } from "../reasons.generated.ts";
import type { Messages } from "../translate.ts";

/** A reason that is named after its mode reads as the mode's name, unless the mode's `reasons.ts` says otherwise. */
export const ledgerReasonNames = {
  ...modeNames,
  ...REASON_NAMES,
  opening: { en: "Earlier entries, summed", ko: "이전 내역 합계", ja: "以前の記録の合計", zh: "更早记录的合计" },
} satisfies Messages<LedgerReason | "opening">;
