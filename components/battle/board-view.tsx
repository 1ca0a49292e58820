import { type ReactNode, useId, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { CELLS } from "@/lib/game/engine/board.ts";
import { playLegal } from "@/lib/game/engine/position.ts";
import type { Catalogue } from "@/lib/game/systems/cards/catalogue.ts";
import { battleMessages as m } from "@/lib/i18n/battle/messages.ts";
import { CardFace } from "../cards/card-face.tsx";
import { describeFighter } from "../cards/describe.ts";
import { classes } from "../ui/classes.ts";
import type { Inspected } from "./changes.ts";
import { litSides } from "./explain-flip.ts";
import { describeForecast, MoveForecast } from "./forecast.tsx";
import type { Frame } from "./frames.ts";
import { Pointer } from "./pointer.tsx";
import { SquareMarks } from "./square-marks.tsx";

/** By the side that holds the card: a square that it can go on, and a card that it would flip. */
const AIM_LOOKS = [
  { square: "border-accent bg-accent/5", flip: "outline-accent" },
  { square: "border-danger bg-danger/5", flip: "outline-danger" },
] as const;

interface BoardViewProps {
  config: Catalogue;
  frame: Frame;
  rivalName: string | undefined;
  ownName?: string | undefined;
  /** Lies over a square, taken or not. Its text is the square's description for a screen reader. */
  markCell: ((cell: number) => ReactNode) | undefined;
  /** The index of the card that the player is about to place. */
  holding: number | undefined;
  /** The square that a tip points at. It is previewed until the player aims at another. */
  pointed: number | undefined;
  onPlace(cell: number): void;
  onInspect(card: Inspected): void;
}

/** With a card in hand, each empty square shows what it would flip; pointing at one marks those cards. */
export function BoardView(props: BoardViewProps): ReactNode {
  const { config, frame, rivalName, ownName, holding, pointed, markCell, onPlace, onInspect } = props;
  const t = useTranslate();
  const marksId = useId();
  const [hovered, setHovered] = useState<number>();
  const held = holding === undefined ? undefined : frame.hands[frame.turn][holding];
  const forecasts = CELLS.map((cell) =>
    holding === undefined || frame.board[cell] ? undefined : playLegal(frame, { hand: holding, cell }),
  );
  const aimed = hovered !== undefined && forecasts[hovered] ? hovered : pointed;
  const preview = aimed === undefined ? undefined : forecasts[aimed];
  // A preview has the numbers that the move would give, to the card and to any that it boosts.
  const board = preview?.placed ?? frame.board;
  const flips = preview?.flips ?? (held ? [] : (frame.last?.flips ?? []));

  function describeCell(cell: number): string {
    const place = { row: Math.floor(cell / 3) + 1, column: (cell % 3) + 1 };
    const card = frame.board[cell];
    if (card)
      return `${t(m.takenCell, { ...place, owner: card.owner === 0 ? (ownName ?? t(m.you)) : (rivalName ?? t(m.ai)) })}: ${describeFighter(config, card, t)}`;
    const forecast = forecasts[cell];
    return [t(m.emptyCell, place), ...(forecast && held ? describeForecast(forecast, held, t) : [])].join(", ");
  }

  return (
    <fieldset aria-label={t(m.board)} className="grid aspect-square w-full min-w-0 grid-cols-3 grid-rows-3 gap-1">
      {CELLS.map((cell) => {
        const card = frame.board[cell];
        const shown = board[cell];
        const forecast = forecasts[cell];
        const flipped = frame.last?.flips.some((flip) => flip.cell === cell);
        return (
          <button
            key={cell}
            type="button"
            aria-label={describeCell(cell)}
            aria-describedby={`${marksId}-${cell}`}
            aria-disabled={!card && !forecast}
            onClick={() => (card ? onInspect({ ...card, cell }) : forecast && onPlace(cell))}
            onPointerEnter={() => setHovered(cell)}
            onPointerLeave={() => setHovered(undefined)}
            onFocus={() => setHovered(cell)}
            onBlur={() => setHovered(undefined)}
            className={classes(
              "relative isolate",
              !card && "border",
              !card && (forecast ? `border-dashed ${AIM_LOOKS[frame.turn].square}` : "cursor-default bg-card"),
            )}
          >
            {card && (
              <span
                key={card.owner}
                className={classes(
                  "block",
                  flipped ? "animate-flip" : frame.last?.cell === cell && "animate-land",
                  preview?.flips.some((flip) => flip.cell === cell) &&
                    `outline-4 -outline-offset-2 outline-dashed ${AIM_LOOKS[frame.turn].flip}`,
                )}
              >
                <CardFace
                  config={config}
                  fighter={shown ?? card}
                  owner={card.owner}
                  lit={litSides(board, flips, cell)}
                />
              </span>
            )}
            {!card && shown && (
              <span className="block opacity-60">
                <CardFace config={config} fighter={shown} owner={frame.turn} lit={litSides(board, flips, cell)} />
              </span>
            )}
            <span id={`${marksId}-${cell}`}>
              <SquareMarks frame={frame} cell={cell} held={held} />
              {markCell?.(cell)}
            </span>
            {forecast && held && <MoveForecast ply={forecast} held={held} isAimed={aimed === cell} />}
            {cell === pointed && <Pointer />}
          </button>
        );
      })}
    </fieldset>
  );
}
