import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Owner } from "@/lib/game/engine/board.ts";
import type { Hand } from "@/lib/game/engine/position.ts";
import type { Ruleset } from "@/lib/game/engine/ruleset.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { costOfCard } from "@/lib/game/systems/formats/costs.ts";
import { findFormat } from "@/lib/game/systems/formats/offer.ts";
import { battleMessages as m } from "@/lib/i18n/battle/messages.ts";
import { CardFace } from "../cards/card-face.tsx";
import { classes } from "../ui/classes.ts";
import { Pointer } from "./pointer.tsx";

const DUE_LOOKS = ["bg-accent/25 outline-accent-deep", "bg-danger/25 outline-danger-deep"];

interface HandViewProps {
  config: Config;
  /** Cards show their costs if its format counts them. */
  ruleset?: Ruleset | undefined;
  hand: Hand<Fighter>;
  owner: Owner;
  rivalName?: string | undefined;
  ownName?: string | undefined;
  /** Only where two people share the screen: whether this hand is the one to play from. */
  isDue?: boolean | undefined;
  selected?: number;
  /** The card that a tip points at. */
  pointed?: number;
  onPick(index: number, fighter: Fighter): void;
}

export function HandView({
  config,
  ruleset,
  hand,
  owner,
  rivalName,
  ownName,
  isDue,
  selected,
  pointed,
  onPick,
}: HandViewProps): ReactNode {
  const t = useTranslate();
  const name = owner === 0 ? ownName : rivalName;
  const countsCosts = Boolean(findFormat(config, ruleset?.formatId)?.costCap);
  const slots = hand.map((fighter, slot) => ({ fighter, slot }));
  return (
    <fieldset
      aria-label={name ? t(m.handOf, { name }) : t(owner === 0 ? m.yourHand : m.theirHand)}
      className={classes(
        "grid min-w-0 grid-cols-[repeat(5,minmax(0,var(--card,1fr)))] justify-center gap-1 lg:grid-cols-2 lg:gap-2",
        isDue !== undefined
          ? "rounded-sm p-0.5 short:[--card:max(2.75rem,8dvh)] sideways:[--card:max(2.75rem,15dvh)] lg:p-2"
          : owner === 0
            ? "short:[--card:max(3.25rem,9dvh)] sideways:[--card:18dvh]"
            : "short:[--card:max(2.75rem,7.5dvh)] sideways:[--card:max(2.75rem,14dvh)]",
        isDue && `outline-2 ${DUE_LOOKS[owner]}`,
      )}
    >
      {slots.map(({ fighter, slot }) =>
        fighter ? (
          <button
            key={slot}
            type="button"
            aria-pressed={(isDue ?? owner === 0) ? slot === selected : undefined}
            onClick={() => onPick(slot, fighter)}
            className={classes(
              "relative transition-transform",
              slot === selected && "-translate-y-1.5 outline-3 outline-ink",
            )}
          >
            <CardFace
              config={config}
              fighter={fighter}
              owner={owner}
              cost={countsCosts ? costOfCard(config, fighter.cardId) : undefined}
            />
            {slot === pointed && <Pointer />}
          </button>
        ) : (
          <span key={slot} className="aspect-square border border-dashed" />
        ),
      )}
    </fieldset>
  );
}
