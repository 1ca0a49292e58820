import type { ReactNode } from "react";
import { useGame } from "@/lib/client/game.ts";
import { avatarOf } from "@/lib/game/systems/profile/avatar.ts";
import { CardArt } from "../cards/card-art.tsx";

/** For the frame, where it covers the icon that stood in for it. */
export function OwnAvatar(): ReactNode {
  const { game } = useGame();
  return (
    game && (
      <span className="absolute rounded-sm border border-ink/30 bg-card">
        <CardArt config={game.config} cardId={avatarOf(game.player)} className="w-8" />
      </span>
    )
  );
}
