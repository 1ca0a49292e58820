import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import type { Translate } from "@/lib/client/language.ts";
import type { Commander } from "@/lib/client/player.ts";
import type { Move } from "@/lib/game/engine/position.ts";
import type { Battle } from "@/lib/game/systems/battle/state.ts";
import type { Pointing } from "./first-tips.ts";
import type { Frame } from "./frames.ts";

export interface BattleProps {
  game: Game;
  battle: Battle;
  /** What the board shows, which trails `battle` while moves play out. */
  frame: Frame;
}

export interface BannerProps extends BattleProps {
  canMove: boolean;
  /** Points at a move until the next card lands. */
  onPoint(move: Move): void;
}

export interface GuideProps extends BattleProps {
  /** From the opening up to `frame`. */
  shown: Frame[];
  canMove: boolean;
  /** The card that the player is holding. */
  selected: number | undefined;
  t: Translate;
}

export interface ResultProps extends BattleProps {
  result: NonNullable<Battle["result"]>;
  /** The battle was still running when this screen opened. */
  justEnded: boolean;
  commander: Commander;
}

/** What a mode adds to the battle page. */
export interface ModeParts {
  Banner?(props: BannerProps): ReactNode;
  /** A rival who is shown large. It fills the box that it is given. */
  Figure?(props: BattleProps): ReactNode;
  CellMark?(props: BattleProps & { cell: number }): ReactNode;
  /** Says what giving up now would cost, in a mode where that is more than the battle's reward. */
  ForfeitQuestion?(props: BattleProps): ReactNode;
  /** Takes the place of the first battle's tips. */
  guide?(props: GuideProps): Pointing;
  Result(props: ResultProps): ReactNode;
}
