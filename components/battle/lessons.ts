import { useEffect, useState } from "react";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import { readOptional, writeOptional } from "@/lib/client/storage.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { traitsIn } from "@/lib/game/systems/formats/costs.ts";
import { findFormat } from "@/lib/game/systems/formats/offer.ts";
import { lessonMessages as m, tieBreakMessages } from "@/lib/i18n/battle/explanations.ts";
import { factionNames } from "@/lib/i18n/cards/messages.ts";
import { specialRuleNames } from "@/lib/i18n/formats/rule-names.ts";
import { specialRuleLines, tieBreakLines } from "@/lib/i18n/formats/wording.ts";
import { describeTrait, isRuleEffect } from "../formats/describe.ts";
import { dealtTo, type Frame } from "./frames.ts";

const TAUGHT_KEY = "hero_rules_taught";
const READING_MS = 3000;
const FEWEST_FOR_A_TRAIT = 3;

/** One rule in one line. */
export interface RuleLesson {
  id: string;
  name: string;
  line: string;
}

function costLessons({ costCap: cap, noTraitAllowance }: Format, t: Translate): RuleLesson[] {
  if (cap === null) return [];
  const line = noTraitAllowance > 0 ? t(m.twoCapsLine, { cap, most: cap + noTraitAllowance }) : t(m.costsLine, { cap });
  return [{ id: "costs", name: t(m.costs), line }];
}

/** The rules that this battle has and Classic has not, those that can flip a card first. */
export function lessonsOf(config: Config, frame: Frame, t: Translate): RuleLesson[] {
  const { ruleset } = frame;
  if (!ruleset) return [];
  const format = findFormat(config, ruleset.formatId);
  const traits = format ? traitsIn(config, format) : [];
  const ofTraits = [...dealtTo(frame, 0), ...dealtTo(frame, 1)].flatMap(({ element, trait = [] }) =>
    trait.map(({ effect, amount }) => {
      const name = t(m.trait, { faction: element ? t(factionNames[element]) : "" });
      if (isRuleEffect(effect))
        return { id: effect, name: `${name}, ${t(specialRuleNames[effect])}`, line: t(specialRuleLines[effect]) };
      const written = traits.find((each) => each.element === element)?.effects.find((each) => each.effect === effect);
      const words = describeTrait({ effects: [{ effect, amount, holder: written?.holder ?? "all" }] }, t);
      return {
        id: effect,
        name,
        line: t(m.traitLine, { count: format?.traitFrom ?? FEWEST_FOR_A_TRAIT, effect: words }),
      };
    }),
  );
  const { special, tiles, tieBreak } = ruleset;
  const lessons = [
    ...special.map((id) => ({ id, name: t(specialRuleNames[id]), line: t(specialRuleLines[id]) })),
    ...(tiles.length > 0 ? [{ id: "tiles", name: t(m.tiles), line: t(m.tilesLine) }] : []),
    ...ofTraits,
    ...(tieBreak === "draw"
      ? []
      : [{ id: tieBreak, name: t(tieBreakMessages.name), line: t(tieBreakLines[tieBreak]) }]),
    ...(format ? costLessons(format, t) : []),
  ];
  return lessons.filter(({ id }, index) => lessons.findIndex((other) => other.id === id) === index);
}

export interface Teaching extends RuleLesson {
  /** Makes way for the next one. This device never shows it again. */
  dismiss(): void;
  /** For when the player places a card: dismisses it if there was time to read it. */
  moveOn(): void;
}

const readTaught = (): string[] => readOptional("localStorage", TAUGHT_KEY)?.split(",") ?? [];

/** The first rule of this battle that has not been taught yet, and that the mode does not leave out. */
export function useLesson(config: Config, frame: Frame, isInView: boolean, leftOut?: string): Teaching | undefined {
  const t = useTranslate();
  const [taught, setTaught] = useState(readTaught);
  const [read, setRead] = useState<string>();
  const lesson = lessonsOf(config, frame, t).find(({ id }) => id !== leftOut && !taught.includes(id));
  const inView = isInView ? lesson?.id : undefined;
  useEffect(() => {
    if (!inView) return;
    const timer = setTimeout(() => setRead(inView), READING_MS);
    return () => clearTimeout(timer);
  }, [inView]);
  if (!lesson) return undefined;

  const dismiss = (): void => {
    const all = [...new Set([...taught, ...readTaught(), lesson.id])];
    writeOptional("localStorage", TAUGHT_KEY, all.join());
    setTaught(all);
  };
  return { ...lesson, dismiss, moveOn: () => read === lesson.id && dismiss() };
}
