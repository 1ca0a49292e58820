import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { CarriedHeroes } from "@/lib/game/carry/events.ts";
import type { GuestGame } from "@/lib/game/carry/plan.ts";
import { sum } from "@/lib/game/core/lists.ts";
import { carriedHeroMessages as m } from "@/lib/i18n/carry.ts";

function total(amounts: Record<string, number>): number {
  return sum(Object.values(amounts));
}

/** A line of the preview for each thing that the guest's heroes have any of. */
export function CarriedHeroLines({ guest, heroes }: { guest: GuestGame; heroes: CarriedHeroes }): ReactNode {
  const t = useTranslate();
  const lines = [
    { message: m.experience, carried: total(heroes.experience), had: total(guest.growth.experience) },
    { message: m.affinity, carried: total(heroes.affinity), had: total(guest.growth.affinity) },
    { message: m.gear, carried: total(heroes.gear), had: total(guest.gear.owned) },
    { message: m.skins, carried: heroes.skins.length, had: guest.skins.unlocked.length },
  ];
  return lines.map(({ message, carried, had }) => had > 0 && <li key={message.en}>{t(message, { carried, had })}</li>);
}
