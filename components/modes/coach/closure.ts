import type { Game } from "@/lib/client/game.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { aidClosedBy } from "@/lib/game/systems/review/aid.ts";
import { battleRefusals } from "@/lib/i18n/battle/refusals.ts";
import { coachMessages as m } from "@/lib/i18n/coach/messages.ts";

export function whyNoDrills({ player, config, now }: Game): Localized | undefined {
  const closure = aidClosedBy(player, now);
  return closure ? battleRefusals[closure] : config.coach.open ? undefined : m.closed;
}
