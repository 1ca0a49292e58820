import type { Translate } from "@/lib/client/language.ts";
import type { Side } from "@/lib/game/engine/card.ts";
import { heroMessages, sideNames } from "@/lib/i18n/growth/hero.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";

export function describeRaised(sides: Side[], t: Translate): string {
  return sides.map((side) => `${t(sideNames[side])} +1`).join(", ");
}

export function describePrice(amount: number, t: Translate): string {
  return amount > 0 ? t(frameMessages.sns, { amount }) : t(heroMessages.free);
}
