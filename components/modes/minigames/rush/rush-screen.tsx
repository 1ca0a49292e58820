"use client";

import { memo, type ReactNode } from "react";
import { useCue } from "@/lib/client/audio/cue.ts";
import { STEP, SWEEP } from "@/lib/client/audio/scores/minigames.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { range } from "@/lib/game/kernel/lists.ts";
import {
  CALLED,
  type Called,
  matchesLeft,
  RUSH_COLUMNS,
  type RushWorld,
  rush,
} from "@/lib/game/modes/minigames/rush/rules.ts";
import { factionNames } from "@/lib/i18n/cards/messages.ts";
import { rushMessages as m } from "@/lib/i18n/minigames/rush.ts";
import { FactionEmblem } from "../../../cards/faction-emblem.tsx";
import { FACTION_COLORS, tint } from "../../../cards/looks.ts";
import { classes } from "../../../ui/classes.ts";
import type { BoardProps } from "../board.ts";
import { BoardTile } from "../board-tile.tsx";
import { ComboMeter, TouchMark } from "../feedback.tsx";
import { pictureOf } from "../looks.ts";
import { DirectionPad } from "../pad.tsx";
import { replayedScreen } from "../replayed-screen.tsx";

/** Air's own colour is too near to water's for a glance. */
const COLORS: Record<Called, string> = { ...FACTION_COLORS, air: "#a78bfa" };

/** The board is drawn every frame, and a face changes once a call. */
const Face = memo(function Face(props: { config: Config; element: Called; art: number; faded?: boolean }): ReactNode {
  const { config, element, art, faded } = props;
  return (
    <BoardTile
      config={config}
      cardId={pictureOf(config, art, (card) => card.element === element)}
      color={COLORS[element]}
      className={classes("animate-reveal [animation-duration:180ms]", faded && "opacity-20")}
    >
      <FactionEmblem faction={element} className="block size-6 bg-ink p-1" />
    </BoardTile>
  );
});

function Call({ world: { call, settings }, tick }: { world: RushWorld; tick: number }): ReactNode {
  const t = useTranslate();
  const { element, status, number, startsAt, endsAt, bonus } = call;
  useCue({ open: STEP, swept: SWEEP, lost: undefined }[status]);
  const news = {
    open: t(m.left, { count: matchesLeft(call).length }),
    swept: t(m.swept, { bonus }),
    lost: t(m.lost),
  };
  return (
    <div
      className="relative flex items-center gap-3 border-[3px] p-2 pb-4"
      style={{ background: tint(COLORS[element], 35), borderColor: COLORS[element] }}
    >
      <FactionEmblem faction={element} className="size-16 short:size-12 animate-land bg-ink p-2" />
      <p role="status" data-testid="call" className="flex-1 text-3xl font-extrabold uppercase">
        {t(factionNames[element])}
      </p>
      <p className="text-right text-xs">
        {number + 1} / {settings.rushCalls}
        <b className="block text-base whitespace-nowrap">{news[status]}</b>
      </p>
      <span
        className="absolute inset-x-0 bottom-0 h-2 origin-left bg-ink"
        style={{ scale: `${(endsAt - tick) / (endsAt - startsAt)} 1` }}
      />
    </div>
  );
}

function Board({ config, world, tick, press }: BoardProps<RushWorld>): ReactNode {
  const t = useTranslate();
  const { call } = world;
  const cells = range(RUSH_COLUMNS * RUSH_COLUMNS).map((cell) => {
    const card = call.cards[cell];
    // After a mistake, the cards that were wanted stand out.
    const faded = card?.taken || (call.status !== "open" && card?.element !== call.element);
    return {
      label: t(card && !card.taken ? factionNames[card.element] : m.empty),
      face: card && (
        <>
          <Face key={call.number} config={config} element={card.element} art={card.art} faded={faded} />
          <TouchMark world={world} cell={cell} tick={tick} />
        </>
      ),
    };
  });
  return (
    <>
      <ComboMeter combo={world.combo} />
      <Call key={call.number} world={world} tick={tick} />
      <DirectionPad label={t(m.board)} columns={RUSH_COLUMNS} cells={cells} onPress={press} />
    </>
  );
}

function Legend({ config }: { config: Config }): ReactNode {
  const t = useTranslate();
  return (
    <ul className="grid grid-cols-4 gap-2 text-center text-xs">
      {CALLED.map((element) => (
        <li key={element}>
          <span aria-hidden className="relative mx-auto mb-1 block aspect-square max-w-20 short:max-w-14">
            <Face config={config} element={element} art={0} />
          </span>
          {t(factionNames[element])}
        </li>
      ))}
    </ul>
  );
}

export const RushScreen = replayedScreen({ id: "rush", simulation: rush, pace: "realTime", Board, Legend });
