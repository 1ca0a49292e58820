import type { Translate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { RelicRule } from "@/lib/game/modes/relic-run/relics/config.ts";
import type { Foe } from "@/lib/game/modes/relic-run/state.ts";
import { relicGains, relicMessages, relicMoments } from "@/lib/i18n/relic-run/relics.ts";
import { cardName } from "../../cards/describe.ts";

/** The one wording of what a relic does, for players and for staff. */
export function describeRelic({ hook, effect, value }: RelicRule, t: Translate): string {
  return t(relicMessages.description, { when: t(relicMoments[hook]), what: t(relicGains[effect], { value }) });
}

/** A run may hold a relic or a foe that is newer than the config that this tab has. */
export function relicName({ relics }: Config, relicId: string, t: Translate): string {
  const name = relics.find(({ id }) => id === relicId)?.name;
  return name ? t(name) : relicId;
}

export function foeName(config: Config, foe: Pick<Foe, "id" | "cardId">, t: Translate): string {
  const name = config.relicFoes.find(({ id }) => id === foe.id)?.name;
  return name ? t(name) : cardName(config, foe.cardId, t);
}

/** In the order they were first gained. */
export function stacksOf(relics: RelicRule[]): { relic: RelicRule; copies: number }[] {
  const distinct = new Map(relics.map((relic) => [relic.id, relic]));
  return [...distinct.values()].map((relic) => ({ relic, copies: relics.filter(({ id }) => id === relic.id).length }));
}
