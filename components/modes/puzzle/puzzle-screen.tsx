"use client";

import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useStudy } from "@/lib/client/puzzle/queries.ts";
import { puzzleFormatOf } from "@/lib/game/modes/puzzle/format.ts";
import { dayOf } from "@/lib/game/systems/wallet/daily.ts";
import { puzzleMessages as m } from "@/lib/i18n/puzzle/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { WithGame } from "../../shell/with-game.tsx";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice, Loading, Notice } from "../../ui/notice.tsx";
import { PageTitle } from "../../ui/panel.tsx";
import { PuzzleView } from "./puzzle-view.tsx";

function OpenPuzzle(game: Game): ReactNode {
  const t = useTranslate();
  // Midnight does not swap the board under the player's finger.
  const [day, setDay] = useState(dayOf(game));
  const puzzleFormat = puzzleFormatOf(game.config);
  const { data: study, error, refetch } = useStudy(day, puzzleFormat);
  if (study)
    return (
      <PuzzleView
        key={`${day} ${puzzleFormat?.key}`}
        game={game}
        study={study}
        onOpenToday={() => setDay(dayOf(game))}
      />
    );
  if (!error) return <Loading />;
  return (
    <>
      <PageTitle>{t(m.title)}</PageTitle>
      <ErrorNotice error={error} />
      <Button onClick={() => refetch()}>{t(frameMessages.retry)}</Button>
    </>
  );
}

function Puzzle(game: Game): ReactNode {
  const t = useTranslate();
  if (game.config.puzzle.open) return <OpenPuzzle {...game} />;
  return (
    <>
      <PageTitle>{t(m.title)}</PageTitle>
      <Notice tone="warning">{t(m.closed)}</Notice>
    </>
  );
}

export function PuzzleScreen(): ReactNode {
  return <WithGame screen={Puzzle} />;
}
