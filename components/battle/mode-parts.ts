import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import type { Commander } from "@/lib/client/player.ts";
import type { Move } from "@/lib/game/engine/position.ts";
import type { Battle, BattleMode } from "@/lib/game/systems/battle/state.ts";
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

export interface ResultProps extends BattleProps {
  result: NonNullable<Battle["result"]>;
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
  Result(props: ResultProps): ReactNode;
}

const PARTS: Partial<Record<BattleMode, () => Promise<ModeParts>>> = {
  ranked: () => import("../modes/ranked/battle-parts.tsx"),
  story: () => import("../modes/story/battle-parts.tsx"),
  tower: () => import("../modes/tower/battle-parts.tsx"),
  raid: () => import("../modes/raid/battle-parts.tsx"),
  rpg: () => import("../modes/rpg/battle-parts.tsx"),
  practice: () => import("../modes/practice/battle-parts.tsx"),
};

/** A battle downloads its own mode's parts and no other's. */
export function useModeParts(mode: BattleMode): { parts: ModeParts | undefined; error: Error | null } {
  const { data, error } = useQuery({
    queryKey: ["battle-parts", mode],
    queryFn: async () => ({ parts: await PARTS[mode]?.() }),
    staleTime: Infinity,
    gcTime: Infinity,
  });
  return { parts: data?.parts, error };
}
