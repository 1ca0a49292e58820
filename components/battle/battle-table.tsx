import { type CSSProperties, type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import type { Battle } from "@/lib/game/battle/state.ts";
import type { Fighter } from "@/lib/game/cards/catalogue.ts";
import type { Config } from "@/lib/game/config.ts";
import type { Localized } from "@/lib/game/core/locale.ts";
import { battleMessages as m } from "@/lib/i18n/battle.ts";
import { frameMessages } from "@/lib/i18n/frame.ts";
import { classes } from "../ui/classes.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { BattleControls } from "./battle-controls.tsx";
import { BoardView } from "./board-view.tsx";
import { Commentary } from "./commentary.tsx";
import { HandView } from "./hand-view.tsx";
import { useSpeed } from "./preferences.ts";
import { ResultPanel } from "./result-panel.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { useJingle } from "./sounds.ts";
import { type Auto, useDuel } from "./use-duel.ts";

interface BattleTableProps {
  config: Config;
  battle: Battle;
  auto: Auto;
}

export function BattleTable({ config, battle, auto }: BattleTableProps): ReactNode {
  const t = useTranslate();
  const [speed] = useSpeed();
  const commander = useCommand();
  const { frame, settled, canMove, move } = useDuel(battle, commander, auto);
  const [picked, setPicked] = useState<number>();
  const [inspected, setInspected] = useState<Fighter>();
  // A card can be picked while the AI is still moving, and AUTO or another device may have played it since.
  const selected = picked !== undefined && frame.hands[0][picked] ? picked : undefined;
  const result = settled ? battle.result : null;
  useJingle(battle, result);

  function pick(index: number, fighter: Fighter): void {
    setPicked(index);
    setInspected(fighter);
  }

  function place(cell: number): void {
    if (selected === undefined) return;
    setInspected(undefined);
    move({ hand: selected, cell });
  }

  function prompt(): Localized {
    if (auto.on) return m.autoPlaying;
    if (!canMove) return m.theirTurn;
    return selected === undefined ? m.pickCard : m.pickCell;
  }

  return (
    <div
      style={{ "--pace": speed } as CSSProperties}
      className="mx-auto grid w-full max-w-lg grid-cols-1 gap-1.5 lg:max-w-none lg:grid-cols-[1fr_min(36rem,100dvh-20rem)_1fr] lg:gap-x-8 lg:gap-y-2"
    >
      <h1 className="sr-only">{t(frameMessages.battle)}</h1>
      <div className="lg:col-start-2">
        <Scoreboard position={frame} rivalStance={battle.opponent.stance} />
      </div>
      <div className="lg:col-start-3 lg:row-start-2">
        <HandView config={config} hand={frame.hands[1]} owner={1} onPick={(_, fighter) => setInspected(fighter)} />
      </div>
      <div
        data-own-sound
        className="mx-auto w-full max-w-[max(15rem,100dvh-21rem)] lg:col-start-2 lg:row-start-2 lg:max-w-none"
      >
        <BoardView
          config={config}
          frame={frame}
          holding={canMove ? selected : undefined}
          onPlace={place}
          onInspect={setInspected}
        />
      </div>
      {!result && (
        <div className="lg:col-span-3">
          <Commentary config={config} frame={frame} prompt={prompt()} inspected={inspected} />
        </div>
      )}
      <div className={classes("lg:col-start-1 lg:row-start-2", result && "max-lg:hidden")}>
        <HandView config={config} hand={frame.hands[0]} owner={0} selected={selected} onPick={pick} />
      </div>
      <div className="flex flex-col gap-1.5 pt-1 lg:col-span-3">
        <ErrorNotice error={commander.error} />
        {result ? (
          <ResultPanel config={config} result={result} commander={commander} />
        ) : (
          <BattleControls
            config={config}
            auto={auto}
            onForfeit={() => commander.send({ type: "battle.forfeit", battleId: battle.id })}
          />
        )}
      </div>
    </div>
  );
}
