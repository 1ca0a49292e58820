"use client";

import type { ReactNode } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { hitScore, STEP } from "@/lib/client/audio/scores/minigames.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useKeys } from "@/lib/client/minigames/use-keys.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { elementsOffered, noteOn } from "@/lib/game/modes/minigames/sorcery/recipes.ts";
import { CAST, FIRST_PLACE, type SorceryWorld, sorcery } from "@/lib/game/modes/minigames/sorcery/rules.ts";
import { findCard } from "@/lib/game/systems/cards/catalogue.ts";
import { sorceryMessages as m } from "@/lib/i18n/minigames/sorcery.ts";
import { buttonClasses } from "../../../ui/button.tsx";
import { classes } from "../../../ui/classes.ts";
import { PlayStage } from "../../../ui/play-layout.tsx";
import type { BoardProps } from "../board.ts";
import { BoardTile } from "../board-tile.tsx";
import { pictureOf } from "../looks.ts";
import { PressButton } from "../pad.tsx";
import { replayedScreen } from "../replayed-screen.tsx";
import { IN_ROUNDS, RoundLine, RoundVerdict } from "../rounds.tsx";
import { Circle } from "./circle.tsx";
import { ElementRow, elementLookOf, elementNameOf, MarkKey, ROW } from "./elements.tsx";

function Board({ config, world, press }: BoardProps<SorceryWorld>): ReactNode {
  const t = useTranslate();
  const { verdict } = world;
  const { art, notes, laid, chosen } = world.board;
  const cardId = pictureOf(config, art, ({ rarity }) => rarity !== "bronze");
  const cardName = findCard(config, cardId)?.name;
  const isSummoned = verdict?.ends === "solved";
  const isFull = !laid.includes(null);
  const offered = elementsOffered(laid.length);
  const places = laid.map((element, place) => ({ element, place }));

  const lay = (element: number): unknown =>
    press(element) && playCue(laid.includes(element) ? hitScore(element) : STEP);
  const choose = (place: number): unknown =>
    press(FIRST_PLACE + ((place + laid.length) % laid.length)) && playCue(STEP);
  function undo(): void {
    const last = [...laid.slice(chosen + 1), ...laid.slice(0, chosen + 1)].findLast((element) => element !== null);
    if (last !== undefined) lay(last);
  }
  useKeys({
    ...Object.fromEntries(offered.map((element) => [`Digit${element + 1}`, () => lay(element)])),
    ArrowLeft: () => choose(chosen - 1),
    ArrowRight: () => choose(chosen + 1),
    Backspace: undo,
    Enter: () => press(CAST),
  });

  return (
    <>
      <RoundLine world={world} name={m.round} />
      {/* The circle gives way as notes are added, so that the controls stay under the thumb. */}
      <PlayStage className="gap-1.5 max-lg:basis-108 lg:min-h-[min(27rem,100dvh-27rem)]">
        <div className="relative min-h-[min(6rem,9dvh)] flex-1 bg-ink">
          <div
            key={world.round}
            className="minigame-pop absolute inset-1 grid place-items-center [container-type:size]"
          >
            <Circle config={config} laid={laid} cardId={cardId} isSummoned={isSummoned} />
          </div>
          {verdict && <RoundVerdict verdict={verdict} words={t((isSummoned && cardName) || m.fizzled)} />}
        </div>
        <MarkKey />
        <ol aria-label={t(m.notes)} className="flex min-h-0 flex-col gap-1 short:gap-0.5">
          {notes.map((note, index) => (
            <li key={index} className="h-11 min-h-0 animate-rise *:h-full">
              <ElementRow config={config} {...note} />
            </li>
          ))}
        </ol>
      </PlayStage>
      <div className={classes(ROW, "border-y border-ink py-2 short:py-1 sideways:mt-auto")}>
        {places.map(({ element, place }) => (
          <PressButton
            key={place}
            aria-label={t(m.place, {
              place: place + 1,
              element: t(element === null ? m.empty : elementNameOf(element)),
            })}
            aria-current={place === chosen}
            onPress={() => (element === null ? choose(place) : lay(element))}
            className={classes(
              "relative size-11 bg-soft font-bold text-mute",
              element === null && "border border-dashed border-ink",
              place === chosen && !isFull && "outline-3 outline-offset-1 outline-accent",
            )}
          >
            {element === null ? (
              place + 1
            ) : (
              <BoardTile key={element} config={config} {...elementLookOf(element)} className="animate-land" />
            )}
          </PressButton>
        ))}
      </div>
      <fieldset aria-label={t(m.hand)} className="flex min-w-0 justify-center gap-1">
        {offered.map((element) => (
          <PressButton
            key={element}
            aria-pressed={laid.includes(element)}
            aria-keyshortcuts={String(element + 1)}
            onPress={() => lay(element)}
            className="max-w-16 min-w-0 flex-1 text-xs"
          >
            <span className="relative mx-auto block aspect-square short:not-sideways:w-11">
              <BoardTile
                config={config}
                {...elementLookOf(element)}
                className={classes(laid.includes(element) && "scale-75 opacity-40")}
              />
              <kbd aria-hidden className="absolute bottom-0 left-0 bg-canvas px-1 text-mute pointer-coarse:hidden">
                {element + 1}
              </kbd>
            </span>
            {t(elementNameOf(element))}
          </PressButton>
        ))}
      </fieldset>
      <PressButton disabled={!isFull} onPress={() => press(CAST)} className={buttonClasses("primary", "min-h-12")}>
        {t(isFull ? m.cast : m.fill)}
      </PressButton>
    </>
  );
}

const EXAMPLE = { tried: [0, 1, 2], recipe: [0, 3, 1] };

function Legend({ config }: { config: Config }): ReactNode {
  const t = useTranslate();
  return (
    <>
      <div className="grid grid-cols-[auto_auto] items-center justify-center gap-x-4 gap-y-1 text-xs">
        {t(m.example)}
        <ElementRow config={config} {...noteOn(EXAMPLE.tried, EXAMPLE.recipe)} />
        {t(m.answer)}
        <ElementRow config={config} tried={EXAMPLE.recipe} />
      </div>
      <MarkKey />
    </>
  );
}

export const SorceryScreen = replayedScreen({ id: "sorcery", simulation: sorcery, ...IN_ROUNDS, Board, Legend });
