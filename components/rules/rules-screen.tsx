"use client";

import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { STANDARD_ID } from "@/lib/game/systems/formats/ids.ts";
import { findFormat, formatsOnOffer } from "@/lib/game/systems/formats/offer.ts";
import { battleMessages, rulesMessages } from "@/lib/i18n/battle/messages.ts";
import { rulesPageMessages as m } from "@/lib/i18n/formats/rules-page.ts";
import { EffectIcon } from "../cards/card-face.tsx";
import { FactionEmblem } from "../cards/faction-emblem.tsx";
import { WithGame } from "../shell/with-game.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Marker, PageTitle, Panel } from "../ui/panel.tsx";
import { CostExample } from "./cost-example.tsx";
import { ExampleView } from "./example-view.tsx";
import { FormatSchedule } from "./format-schedule.tsx";
import { type RuleTopic, ruleTopics } from "./topics.ts";

const GROUPS = { basics: m.basics, abilities: rulesMessages.abilities, special: m.special, traits: m.traits };

function TopicButton({ topic: { name, line, sign }, onOpen }: { topic: RuleTopic; onOpen(): void }): ReactNode {
  const t = useTranslate();
  return (
    <button
      type="button"
      onClick={onOpen}
      className="flex size-full min-h-11 flex-col gap-0.5 rounded-sm border border-ink/30 p-2 text-left hover:bg-card"
    >
      <span className="flex w-full items-center gap-2">
        {sign && "faction" in sign && <FactionEmblem faction={sign.faction} className="size-4" />}
        {sign && "effect" in sign && <EffectIcon effect={sign.effect} className="size-4" />}
        <b className="flex-1">{name}</b>
        <span className="text-xs whitespace-nowrap text-accent-deep">
          <Marker>&gt;</Marker> {t(m.try)}
        </span>
      </span>
      <span className="text-xs text-body">{line}</span>
    </button>
  );
}

function Rules(game: Game): ReactNode {
  const t = useTranslate();
  const { config } = game;
  const [step, setStep] = useState(-1);
  const [attempt, setAttempt] = useState(0);
  const topics = ruleTopics(config, t);
  const steps = topics.flatMap((topic) => topic.examples.map((example) => ({ topic, example })));
  const open = steps[step];
  const priced = formatsOnOffer(game).find(({ costCap }) => costCap !== null);
  const intros: Partial<Record<string, string>> = {
    basics: `${t(battleMessages.intro)} ${t(m.practiceNumbers)}`,
    special: t(m.specialIntro),
    traits: t(m.traitsIntro, { count: findFormat(config, STANDARD_ID)?.traitFrom ?? 0 }),
  };
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:gap-4 lg:grid-cols-[2fr_1fr]">
      <div className="flex flex-col gap-3 md:gap-4">
        {Object.entries(GROUPS).map(([group, title]) => (
          <Panel key={group} title={t(title)}>
            {intros[group] && <p className="text-body">{intros[group]}</p>}
            <ul className="grid grid-cols-1 gap-1.5 sm:grid-cols-2">
              {topics
                .filter((topic) => topic.group === group)
                .map((topic) => (
                  <li key={topic.id}>
                    <TopicButton
                      topic={topic}
                      onOpen={() => setStep(steps.findIndex((each) => each.topic === topic))}
                    />
                  </li>
                ))}
            </ul>
          </Panel>
        ))}
      </div>
      <div className="flex flex-col gap-3 md:gap-4">
        <FormatSchedule {...game} />
        {priced && <CostExample config={config} format={priced} />}
      </div>
      {open && (
        <Dialog title={open.topic.name} onClose={() => setStep(-1)}>
          <p className="text-xs leading-tight md:text-sm">{open.topic.line}</p>
          <ExampleView key={`${step} ${attempt}`} config={config} example={open.example} />
          <div className="grid grid-cols-2 gap-1">
            <Button onClick={() => setAttempt(attempt + 1)}>{t(m.again)}</Button>
            <Button look="primary" onClick={() => setStep((step + 1) % steps.length)}>
              {t(m.next)}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

export function RulesScreen(): ReactNode {
  const t = useTranslate();
  return (
    <>
      <PageTitle>{t(battleMessages.rules)}</PageTitle>
      <WithGame screen={Rules} />
    </>
  );
}
