"use client";

import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { GOLD_TAPS, type TapCard, type TapWorld, tap } from "@/lib/game/modes/minigames/tap/rules.ts";
import type { Card } from "@/lib/game/systems/cards/config.ts";
import { tapMessages as m } from "@/lib/i18n/minigames/tap.ts";
import { RARITY_COLORS } from "../../../cards/looks.ts";
import type { BoardProps } from "../board.ts";
import { BoardTile } from "../board-tile.tsx";
import { ComboMeter, TouchMark } from "../feedback.tsx";
import { pictureOf } from "../looks.ts";
import { DirectionPad } from "../pad.tsx";
import { replayedScreen } from "../replayed-screen.tsx";

const KINDS: Record<TapCard["kind"], { color: string; fits(card: Card): boolean }> = {
  plain: { color: "var(--color-accent)", fits: ({ element, rarity }) => element !== "undead" && rarity !== "gold" },
  gold: { color: RARITY_COLORS.gold, fits: ({ element, rarity }) => element !== "undead" && rarity === "gold" },
  trap: { color: "var(--color-danger)", fits: ({ element }) => element === "undead" },
};

function Face({
  config,
  kind,
  art,
  tapsLeft,
}: { config: Config } & Pick<TapCard, "kind" | "art" | "tapsLeft">): ReactNode {
  const { color, fits } = KINDS[kind];
  return (
    <BoardTile
      config={config}
      cardId={pictureOf(config, art, fits)}
      color={color}
      className={kind === "trap" ? "minigame-pop border-dashed bg-ink!" : "minigame-pop"}
    >
      {kind === "gold" && <span className="block bg-warning px-1.5 text-lg font-extrabold">{tapsLeft}</span>}
      {kind === "trap" && <span className="block bg-danger-deep px-1.5 text-lg font-extrabold text-canvas">×</span>}
    </BoardTile>
  );
}

function Board({ config, world, tick, press }: BoardProps<TapWorld>): ReactNode {
  const t = useTranslate();
  const cells = world.cells.map((card, cell) => ({
    label: t(m[card?.kind ?? "empty"]),
    face: (
      <>
        {card && <Face key={card.shownAt} config={config} {...card} />}
        {card && (
          <span
            className="absolute inset-x-0 bottom-0 h-1.5 origin-left bg-ink"
            style={{ scale: `${(card.leavesAt - tick) / (card.leavesAt - card.shownAt)} 1` }}
          />
        )}
        <TouchMark world={world} cell={cell} tick={tick} />
      </>
    ),
  }));
  return (
    <>
      <ComboMeter combo={world.combo} />
      <DirectionPad label={t(m.board)} columns={3} cells={cells} onPress={press} />
    </>
  );
}

function Legend({ config }: { config: Config }): ReactNode {
  const t = useTranslate();
  return (
    <ul className="grid grid-cols-3 gap-2 text-center text-xs">
      {(["plain", "gold", "trap"] as const).map((kind) => (
        <li key={kind}>
          <span aria-hidden className="relative mx-auto mb-1 block size-20 short:size-14">
            <Face config={config} kind={kind} art={0} tapsLeft={GOLD_TAPS} />
          </span>
          {t(m[kind])}
        </li>
      ))}
    </ul>
  );
}

export const TapScreen = replayedScreen({ id: "tap", simulation: tap, pace: "realTime", Board, Legend });
