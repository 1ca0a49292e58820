"use client";

import type { ReactNode } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { STEP } from "@/lib/client/audio/scores/minigames.ts";
import { BUMP, GEM } from "@/lib/client/audio/scores/skill-games.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useKeys } from "@/lib/client/minigames/use-keys.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { range } from "@/lib/game/kernel/lists.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { GAP, PICTURE, type SlideWorld, slide } from "@/lib/game/modes/minigames/slide/rules.ts";
import { OPPOSITE } from "@/lib/game/modes/minigames/square.ts";
import { findCard } from "@/lib/game/systems/cards/catalogue.ts";
import { slideMessages as m } from "@/lib/i18n/minigames/slide.ts";
import { FACTION_COLORS } from "../../../cards/looks.ts";
import { classes } from "../../../ui/classes.ts";
import { PlayBoard } from "../../../ui/play-layout.tsx";
import type { BoardProps } from "../board.ts";
import { BoardTile } from "../board-tile.tsx";
import { pictureOf } from "../looks.ts";
import { PressButton } from "../pad.tsx";
import { replayedScreen } from "../replayed-screen.tsx";
import { arrowKeys, IN_ROUNDS, RoundLine, RoundVerdict } from "../rounds.tsx";

const offsetOf = (cell: number, percent: number): string =>
  `${PICTURE.column(cell) * percent}% ${PICTURE.row(cell) * percent}%`;

/** Gold cards fill their frame, so that no piece is blank. */
function pictureFor(config: Config, art: number): { whole: ReactNode; name: Localized | undefined } {
  const cardId = pictureOf(config, art, ({ rarity }) => rarity === "gold");
  const card = findCard(config, cardId);
  const color = FACTION_COLORS[card?.element ?? "human"];
  return { whole: <BoardTile config={config} cardId={cardId} color={color} />, name: card?.name };
}

function Board({ config, world, press }: BoardProps<SlideWorld>): ReactNode {
  const t = useTranslate();
  const { board, verdict } = world;
  const { whole, name } = pictureFor(config, board.art);
  const title = name ? t(name) : "";

  function push(cell: number | undefined): void {
    const before = world.score;
    if (cell !== undefined && press(cell)) playCue(world.score > before ? GEM : STEP);
    else if (!world.verdict) playCue(BUMP);
  }
  useKeys(arrowKeys((direction) => push(PICTURE.beside(world.board.pieces.indexOf(GAP), OPPOSITE[direction]))));

  return (
    <>
      <div className="flex items-center gap-3">
        <span aria-hidden className="relative size-24 shrink-0 lg:size-16">
          {whole}
        </span>
        <div className="min-w-0">
          <RoundLine world={world} name={m.round} />
          <p className="font-bold">{title}</p>
          <p className="text-xs text-mute">{t(m.order)}</p>
        </div>
      </div>
      <PlayBoard>
        <fieldset aria-label={t(m.board)} className="min-w-0">
          <div key={world.round} className="minigame-pop relative aspect-square bg-ink">
            {range(GAP).map((piece) => {
              const cell = board.pieces.indexOf(piece);
              return (
                <PressButton
                  key={piece}
                  aria-label={t(m.piece, {
                    piece: piece + 1,
                    row: PICTURE.row(cell) + 1,
                    column: PICTURE.column(cell) + 1,
                  })}
                  onPress={() => push(cell)}
                  className="absolute top-0 left-0 aspect-square w-1/3 overflow-clip transition-[translate] duration-100 focus-visible:z-10"
                  style={{ translate: offsetOf(cell, 100) }}
                >
                  <span
                    className="absolute top-0 left-0 aspect-square w-[300%]"
                    style={{ translate: offsetOf(piece, -100 / PICTURE.side) }}
                  >
                    {whole}
                  </span>
                  <span className="absolute inset-0 border border-ink" />
                  <span
                    className={classes(
                      "absolute top-0 left-0 border border-ink px-1.5 text-lg font-extrabold",
                      cell === piece ? "bg-success-deep text-canvas" : "bg-canvas",
                    )}
                  >
                    {piece + 1}
                    {cell === piece && "✓"}
                  </span>
                </PressButton>
              );
            })}
            {verdict && (
              <>
                <span className="absolute inset-0">{whole}</span>
                <RoundVerdict verdict={verdict} words={title} />
              </>
            )}
          </div>
        </fieldset>
      </PlayBoard>
    </>
  );
}

export const SlideScreen = replayedScreen({ id: "slide", simulation: slide, ...IN_ROUNDS, Board });
