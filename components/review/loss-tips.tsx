import { type ReactNode, useMemo } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Battle } from "@/lib/game/systems/battle/state.ts";
import type { TraitRule } from "@/lib/game/systems/formats/config.ts";
import { CLASSIC_FORMAT, findFormat } from "@/lib/game/systems/formats/offer.ts";
import { type LossTip, lossTips } from "@/lib/game/systems/review/tips.ts";
import { abilityNames, factionNames } from "@/lib/i18n/cards/messages.ts";
import { specialRuleNames } from "@/lib/i18n/formats/rule-names.ts";
import { rulesPageMessages } from "@/lib/i18n/formats/rules-page.ts";
import { lossTipMessages as m } from "@/lib/i18n/review/tips.ts";
import { deckPathFor } from "../battle/deck-path.ts";
import { cardName } from "../cards/describe.ts";
import { Link } from "../ui/link.tsx";
import { Marker } from "../ui/panel.tsx";

const CAUSE_NAMES = { ...specialRuleNames, combo: rulesPageMessages.combo, counter: abilityNames.COUNTER };

/** What to try next, under the result of a battle that was not won. */
export function LossTips({ game, battle, requiredTrait }: { game: Game; battle: Battle } & TraitRule): ReactNode {
  const t = useTranslate();
  const { config, player, now } = game;
  const format = findFormat(config, battle.ruleset?.formatId) ?? CLASSIC_FORMAT;
  const tips = useMemo(
    () => lossTips(player, { config, now }, { ...format, requiredTrait }, battle),
    [player, config, now, format, requiredTrait, battle],
  );
  const deckPath = deckPathFor(format.id, requiredTrait);

  function describe(tip: LossTip): [text: string, href: string] {
    const name = "cardId" in tip ? cardName(config, tip.cardId, t) : "";
    switch (tip.kind) {
      case "trait":
        return [
          t(m.trait, { count: format.traitFrom, faction: t(factionNames[tip.faction]) }),
          deckPathFor(format.id, tip.faction),
        ];
      case "rule":
        return [t(m.rule, { rule: t(CAUSE_NAMES[tip.cause]), count: tip.count }), "/rules"];
      case "train":
        return [t(m.train, { ...tip, name }), `/hero?card=${tip.cardId}`];
      case "review":
        return [t(m.review), "/review"];
      default:
        return [t(m[tip.kind], { ...tip, name }), deckPath];
    }
  }

  return (
    <ul data-crowds aria-label={t(m.title)} className="flex gap-1">
      {tips.map(describe).map(([text, href]) => (
        <li key={text} className="flex min-w-0 flex-1">
          <Link
            href={href}
            className="flex min-h-11 flex-1 items-center gap-1 rounded-sm border border-warning bg-warning/10 px-1.5 text-[11px] leading-[13px] hover:bg-card"
          >
            <Marker>&gt;</Marker> {text}
          </Link>
        </li>
      ))}
    </ul>
  );
}
