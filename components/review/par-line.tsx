import type { ReactNode } from "react";
import { aidClosedBy } from "@/lib/game/systems/review/aid.ts";
import { useLazy } from "../shell/use-lazy.ts";
import type { ParProps } from "./par-props.ts";

/** Par and the slip, under a result. It keeps room for four lines, so that the solver's answer moves nothing. */
export function ParLine(props: ParProps): ReactNode {
  const { game, battle } = props;
  // A live battle's result is fresher news than the player's standing, which may still have them in it.
  const aided = battle.mode === "live" ? { modes: game.player.modes } : game.player;
  const isOpen = !aidClosedBy(aided, game.now);
  const words = useLazy(isOpen, () => import("./par-words.tsx"));
  if (!isOpen) return null;
  return (
    <div data-testid="par" className="par-line grid min-h-13 shrink-0 border-l-4 border-accent bg-accent/5 lg:min-h-11">
      {words && <words.ParWords {...props} />}
    </div>
  );
}
