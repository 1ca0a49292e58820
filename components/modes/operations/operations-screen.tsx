"use client";

import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { type Operation, operationsSlice } from "@/lib/game/modes/operations/state.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { WithGame } from "../../shell/with-game.tsx";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice, Loading } from "../../ui/notice.tsx";
import { Debriefing } from "./debriefing.tsx";
import { FieldScreen } from "./field-screen.tsx";
import { Hub } from "./hub/hub.tsx";
import { useOperationRun } from "./use-run.ts";

function Deployed({ game, operation, onReopen }: { game: Game; operation: Operation; onReopen(): void }): ReactNode {
  const t = useTranslate();
  const { run, error } = useOperationRun(game.player, operation);
  if (run) return <FieldScreen game={game} operation={operation} run={run} onReopen={onReopen} />;
  if (!error) return <Loading />;
  return (
    <>
      <ErrorNotice error={error} />
      <Button onClick={onReopen}>{t(frameMessages.retry)}</Button>
    </>
  );
}

function Operations(game: Game): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const { current, result } = operationsSlice.read(game.player);
  useInputGuard(!current && result !== null);
  if (current)
    return (
      <Deployed
        key={`${current.startedAt} ${attempt}`}
        game={game}
        operation={current}
        onReopen={() => setAttempt(attempt + 1)}
      />
    );
  return result ? <Debriefing game={game} result={result} /> : <Hub game={game} />;
}

export function OperationsScreen(): ReactNode {
  return <WithGame screen={Operations} />;
}
