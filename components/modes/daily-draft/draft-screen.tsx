"use client";

import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useCommand } from "@/lib/client/player.ts";
import { dailyDraftSlice } from "@/lib/game/modes/daily-draft/state.ts";
import { tryToResume } from "@/lib/game/modes/daily-draft/status.ts";
import { WithGame } from "../../shell/with-game.tsx";
import { DraftHome } from "./draft-home.tsx";
import { NextRival } from "./next-rival.tsx";
import { PickView } from "./pick-view.tsx";

function DailyDraft(game: Game): ReactNode {
  // Here, so that a refusal is still shown after the screen has caught up with another device.
  const commander = useCommand();
  const attempt = tryToResume(dailyDraftSlice.read(game.player), game);
  // The last pick's button and the first battle's are in one place.
  useInputGuard(Boolean(attempt?.rival));
  if (attempt?.offer) return <PickView game={game} commander={commander} attempt={attempt} offer={attempt.offer} />;
  if (attempt?.rival) return <NextRival game={game} commander={commander} attempt={attempt} rival={attempt.rival} />;
  return <DraftHome game={game} commander={commander} />;
}

export function DraftScreen(): ReactNode {
  return <WithGame screen={DailyDraft} />;
}
