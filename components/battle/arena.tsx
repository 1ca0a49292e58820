import { type CSSProperties, type ReactNode, useState } from "react";
import { useGame } from "@/lib/client/game.ts";
import type { Owner } from "@/lib/game/engine/board.ts";
import type { Move } from "@/lib/game/engine/position.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { wornTitle } from "@/lib/game/systems/achievements/title.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { battleMessages as m } from "@/lib/i18n/battle/messages.ts";
import { useNewTitles } from "../achievements/use-new-titles.ts";
import { classes } from "../ui/classes.ts";
import { PlayBoard, PlayHead, PlayLayout } from "../ui/play-layout.tsx";
import { BoardView } from "./board-view.tsx";
import type { Inspected } from "./changes.ts";
import { Commentary } from "./commentary.tsx";
import type { Tip } from "./first-tips.ts";
import type { Frame } from "./frames.ts";
import { HandView } from "./hand-view.tsx";
import { useLesson } from "./lessons.ts";
import { useSpeed } from "./preferences.ts";
import { type RivalLabel, Scoreboard } from "./scoreboard.tsx";
import { ShownFrame } from "./shown-frame.ts";

/** A card and a square to point at, and words in place of the commentary. */
export type Guidance = Partial<Move> & {
  tip?: Tip;
  pickCard?: Localized;
  pickCell?: Localized;
  /** The tip goes before the format's rules. */
  comesFirst?: boolean;
};

interface ArenaProps {
  config: Config;
  /** The viewer is side 0. */
  frame: Frame;
  rival: RivalLabel;
  /** For two people at one screen: side 0's name, and whose hand is in play. */
  shared?: { ownName: string; turn: Owner };
  /** A computer's cards have no growth or gear, so whatever changes them is the mode. */
  againstComputer?: boolean;
  /** Given while the viewer may move. */
  onMove: ((move: Move) => void) | undefined;
  /** What to say while they may not. */
  waiting: Localized;
  /** Gives the commentary's room, and on a phone the hand's, to `children`. */
  over?: boolean;
  /** On a phone, whatever it takes beyond 44 px comes out of the board. */
  banner?: ReactNode;
  /** The rival, shown large: beside the banner on a phone, and above their hand on a desktop. */
  figure?: ReactNode;
  markCell?(cell: number): ReactNode;
  guide?(selected: number | undefined): Guidance;
  onSkipTips?: (() => void) | undefined;
  children: ReactNode;
}

/** The score, both hands and the board, for any battle. It holds which card is picked, and nothing of the game. */
export function Arena(props: ArenaProps): ReactNode {
  const { config, frame, rival, onMove, over, banner, figure, shared } = props;
  const seat = shared?.turn ?? 0;
  const [speed] = useSpeed();
  const [picked, setPicked] = useState<{ side: Owner; index: number }>();
  const [inspected, setInspected] = useState<Inspected>();
  const { game } = useGame();
  const player = game?.player;
  const newTitles = useNewTitles(game, Boolean(over && !shared));
  // A card can be picked while the rival is still moving, and AUTO or another device may have played it since.
  const selected = picked?.side === seat && frame.hands[seat][picked.index] ? picked.index : undefined;
  const guidance = (!over && props.guide?.(selected)) || {};
  // A card that the player asks about comes before a tip, unless it is the one that they are holding.
  const asking = inspected && (selected === undefined || inspected !== frame.hands[seat][selected]);
  // A rule is taught only once, so it comes before every tip but the one that says where the held card should go.
  const pointsAtSquare = (guidance.cell !== undefined || guidance.comesFirst) && guidance.tip;
  const lesson = useLesson(config, frame, !over && !inspected && !pointsAtSquare);
  const { pickCard = m.pickCard, pickCell = m.pickCell } = guidance;
  const prompt = !onMove ? props.waiting : selected === undefined ? pickCard : pickCell;

  function hand(side: Owner): ReactNode {
    const isHeld = side === seat;
    function pick(index: number, fighter: Fighter): void {
      if (isHeld) setPicked({ side, index });
      setInspected(fighter);
    }
    return (
      <HandView
        config={config}
        ruleset={frame.ruleset}
        hand={frame.hands[side]}
        owner={side}
        rivalName={rival.name}
        ownName={shared?.ownName}
        isDue={shared && isHeld && !over}
        {...(isHeld && { selected, pointed: guidance.hand })}
        onPick={pick}
      />
    );
  }

  function place(cell: number): void {
    if (selected === undefined) return;
    setPicked(undefined);
    setInspected(undefined);
    lesson?.moveOn();
    onMove?.({ hand: selected, cell });
  }

  return (
    <PlayLayout
      style={{ "--pace": speed, "--chrome": banner ? "3.75rem" : "0rem" } as CSSProperties}
      className="[--board:min(36rem,100dvh-20rem-var(--chrome)-var(--step)-var(--par))] [--par:0rem] [--step:0rem] has-[.par-line]:[--par:3rem] has-[.next-step]:[--step:3rem] lg:gap-1.5"
    >
      <PlayHead>
        {figure && (
          // It takes the height that a phone has beyond the board and the hands, and gives it back to the result.
          <div
            className={classes(
              "grid shrink-0 transition-[width,height] lg:hidden",
              over ? "size-22 short:size-11" : "size-[clamp(5.5rem,100dvh-46rem,10rem)] short:size-16",
            )}
          >
            {figure}
          </div>
        )}
        <div className="mx-auto max-w-3xl min-w-0 flex-1">{banner}</div>
      </PlayHead>
      <div className="mx-auto w-full lg:w-(--board)">
        <Scoreboard
          position={frame}
          rival={rival}
          ownName={shared?.ownName}
          ownTitle={player && !shared ? wornTitle(player, config) : undefined}
          newTitle={newTitles.at(-1)?.name}
        />
      </div>
      {/* A hand is two cards wide and three high, so any wider it would outgrow the board. */}
      <div className="play-group [--hand:calc(var(--board)*0.66)] lg:grid lg:grid-cols-[minmax(0,var(--hand))_var(--board)_minmax(0,var(--hand))] lg:justify-center lg:gap-x-8">
        <div
          className={classes(
            "flex flex-col gap-2 lg:col-start-3 lg:row-start-1",
            Boolean(figure) && "lg:[&>fieldset]:grid-cols-3",
            over && (figure ? "max-lg:hidden" : "short:hidden"),
          )}
        >
          {figure && <div className="grid min-h-40 flex-1 max-lg:hidden">{figure}</div>}
          {hand(1)}
        </div>
        <PlayBoard data-own-sound className="lg:col-start-2 lg:row-start-1">
          <BoardView
            config={config}
            frame={frame}
            rivalName={rival.name}
            ownName={shared?.ownName}
            holding={onMove ? selected : undefined}
            pointed={guidance.cell}
            markCell={props.markCell}
            onPlace={place}
            onInspect={setInspected}
          />
        </PlayBoard>
        {!over && (
          <div className="lg:col-span-3">
            <Commentary
              config={config}
              frame={frame}
              prompt={prompt}
              inspected={inspected}
              holders={{ 0: player, 1: props.againstComputer ? "computer" : shared && player }}
              lesson={lesson}
              tip={asking || (lesson && !pointsAtSquare) ? undefined : guidance.tip}
              onSkipTips={props.onSkipTips}
            />
          </div>
        )}
        <div className={classes("lg:col-start-1 lg:row-start-1", over && "max-lg:hidden")}>{hand(0)}</div>
        <div className="flex flex-col gap-1.5 pt-1 lg:col-span-3 short:gap-1 short:pt-0 sideways:mt-auto">
          <ShownFrame value={frame}>{props.children}</ShownFrame>
        </div>
      </div>
    </PlayLayout>
  );
}
