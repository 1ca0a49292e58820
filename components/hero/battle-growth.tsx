import { type ReactNode, useEffect, useState } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { LEVEL_UP } from "@/lib/client/audio/scores/growth.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Battle } from "@/lib/game/systems/battle/state.ts";
import { levelUp } from "@/lib/game/systems/growth/experience.ts";
import { progressOf } from "@/lib/game/systems/growth/levels.ts";
import { cardMessages } from "@/lib/i18n/cards/messages.ts";
import { levelMessages as m } from "@/lib/i18n/growth/hero.ts";
import { CardArt } from "../cards/card-art.tsx";
import { cardName } from "../cards/describe.ts";
import { classes } from "../ui/classes.ts";
import { Link } from "../ui/link.tsx";
import { describeRaised } from "./describe.ts";

/** The bars fill while the battle's jingle plays, and the new levels come after it. */
const FILL_MS = 900;

interface BattleGrowthProps {
  config: Config;
  hand: Battle["hands"][0];
  experience: NonNullable<Battle["experience"]>;
  /** A result that is opened again is silent. */
  justEnded: boolean;
}

export function BattleGrowth({ config, hand, experience: { gain, before }, justEnded }: BattleGrowthProps): ReactNode {
  const t = useTranslate();
  const [filled, setFilled] = useState(false);
  const heroes = hand.map(({ cardId }, index) => {
    const had = before[index] ?? 0;
    return { cardId, had, levelled: levelUp(config, cardId, had, gain) };
  });
  const anyLevelled = heroes.some(({ levelled }) => levelled);
  useEffect(() => {
    const timer = setTimeout(() => {
      setFilled(true);
      if (anyLevelled && justEnded) playCue(LEVEL_UP);
    }, FILL_MS);
    return () => clearTimeout(timer);
  }, [anyLevelled, justEnded]);

  return (
    <div>
      <p role="status" className="text-center text-xs font-bold uppercase">
        {t(m.gain, { gain })}{" "}
        {filled && anyLevelled && <span className="inline-block animate-cheer bg-warning px-2">{t(m.levelUp)}</span>}
      </p>
      <ul className="grid grid-cols-5 gap-1 pt-0.5 tiny:hidden">
        {heroes.map(({ cardId, had, levelled }) => {
          const risen = filled ? levelled : undefined;
          const { level, gathered, needed } = progressOf(filled ? had + gain : had, config.growth);
          const share = needed ? Math.min(1, (filled ? gathered : gathered + gain) / needed) : 1;
          return (
            <li key={cardId}>
              <Link
                href={`/hero?card=${cardId}`}
                className={classes(
                  "relative block min-h-11 border text-center text-[11px] leading-tight",
                  risen && "border-warning bg-warning/20 font-bold",
                )}
              >
                <span className="sr-only">{cardName(config, cardId, t)} </span>
                <span className="flex items-center justify-center max-lg:flex-col lg:gap-1">
                  <CardArt
                    config={config}
                    cardId={cardId}
                    className={classes("w-11 shrink-0 short:w-7", risen && "animate-frolic")}
                  />
                  <span key={level} className={classes("whitespace-nowrap", risen && "animate-cheer")}>
                    {t(cardMessages.level, { level })}
                  </span>
                </span>
                {risen && risen.raised.length > 0 && (
                  <span className="absolute inset-x-0 top-7.5 short:top-3.5 animate-cheer bg-ink text-canvas">
                    {describeRaised(risen.raised, t)}
                  </span>
                )}
                <span className="block h-1.5 bg-card">
                  <span
                    key={level}
                    className="block h-full origin-left animate-fill bg-warning"
                    style={{ width: `${share * 100}%` }}
                  />
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
