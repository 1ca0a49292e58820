import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Owner } from "@/lib/game/engine/board.ts";
import { TRAIT_EFFECTS } from "@/lib/game/engine/ruleset.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { findFormat } from "@/lib/game/systems/formats/offer.ts";
import { changeSources } from "@/lib/i18n/battle/explanations.ts";
import { rulesMessages as m } from "@/lib/i18n/battle/messages.ts";
import { factionNames } from "@/lib/i18n/cards/messages.ts";
import { cardName } from "../cards/describe.ts";
import { FactionEmblem } from "../cards/faction-emblem.tsx";
import { describeEffect, describeFormat, isRuleEffect } from "../formats/describe.ts";
import { dealtTo, type Frame } from "./frames.ts";
import { lessonsOf } from "./lessons.ts";

interface FormatRulesProps {
  config: Config;
  frame: Frame;
  /** In place of "your" and "your rival's". */
  sides?: Localized[] | undefined;
}

/** From the cards as they were dealt, since staff may have changed the trait since. */
function TraitOf({ config, frame, sides, side }: FormatRulesProps & { side: Owner }): ReactNode {
  const t = useTranslate();
  const holders = dealtTo(frame, side).filter(({ trait }) => trait);
  const holder = sides?.[side];
  const faction = holders[0]?.element;
  const rows = holders.map(({ cardId, trait = [] }) => ({
    name: cardName(config, cardId, t),
    effects: trait.map((effect) => describeEffect(effect, t)).join(", "),
  }));
  return (
    <li>
      <b>{holder ? `${t(holder)} · ${t(changeSources.trait)}` : t(side === 0 ? m.yourTrait : m.theirTrait)}: </b>
      {faction && <FactionEmblem faction={faction} className="mr-1 inline size-4" />}
      {t(faction ? factionNames[faction] : m.noTrait)}
      {[...new Set(rows.map(({ effects }) => effects))].map((effects) => (
        <p key={effects}>
          {effects}{" "}
          <span className="text-mute">
            ({rows.flatMap((row) => (row.effects === effects ? row.name : [])).join(", ")})
          </span>
        </p>
      ))}
    </li>
  );
}

/** A battle's format, its rules beyond Classic's, and both sides' traits. */
export function FormatRules({ config, frame, sides }: FormatRulesProps): ReactNode {
  const t = useTranslate();
  const format = findFormat(config, frame.ruleset?.formatId);
  const toldBelow: string[] = TRAIT_EFFECTS.filter((effect) => !isRuleEffect(effect));
  const lessons = lessonsOf(config, frame, t).filter(({ id }) => !toldBelow.includes(id));
  return (
    <section className="flex flex-col gap-2 border-l-4 border-accent pl-3">
      {format && (
        <div>
          <h3 className="font-bold uppercase">{t(format.name)}</h3>
          <p className="text-body">{describeFormat(format, t)}</p>
        </div>
      )}
      {frame.ruleset && (
        <ul className="flex flex-col gap-2">
          {lessons.map(({ id, name, line }) => (
            <li key={id}>
              <b>{name}: </b>
              {line}
            </li>
          ))}
          <TraitOf config={config} frame={frame} sides={sides} side={0} />
          <TraitOf config={config} frame={frame} sides={sides} side={1} />
        </ul>
      )}
    </section>
  );
}
