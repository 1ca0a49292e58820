import { type CSSProperties, type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import type { Battle } from "@/lib/game/battle/state.ts";
import type { Fighter } from "@/lib/game/cards/catalogue.ts";
import type { Config } from "@/lib/game/config.ts";
import type { Localized } from "@/lib/game/core/locale.ts";
import { battleMessages as m } from "@/lib/i18n/battle.ts";
import { frameMessages } from "@/lib/i18n/frame.ts";
import { tutorialMessages } from "@/lib/i18n/tutorial.ts";
import { classes } from "../ui/classes.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { BattleControls } from "./battle-controls.tsx";
import { BoardView } from "./board-view.tsx";
import { coach } from "./coach.ts";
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
  /** The player has had the first battle's tips. */
  taught: boolean;
  auto: Auto;
}

export function BattleTable({ config, battle, taught, auto }: BattleTableProps): ReactNode {
  const t = useTranslate();
  const [speed] = useSpeed();
  const commander = useCommand();
  const { frame, shown, settled, canMove, move } = useDuel(battle, commander, auto);
  const [picked, setPicked] = useState<number>();
  const [inspected, setInspected] = useState<Fighter>();
  // A card can be picked while the AI is still moving, and AUTO or another device may have played it since.
  const selected = picked !== undefined && frame.hands[0][picked] ? picked : undefined;
  const result = settled ? battle.result : null;
  useJingle(battle, result);
  // Kept here, because the host marks the player as taught before the last moves have been shown.
  const [coaching, setCoaching] = useState(!taught);
  const tips = coaching ? coach(shown, canMove && !auto.on, selected) : {};
  // A card that the player asks about comes before a tip, unless it is the one that they are holding.
  const asking = inspected && (selected === undefined || inspected !== frame.hands[0][selected]);

  function skipTips(): void {
    setCoaching(false);
    commander.send({ type: "routine.skipTutorial" });
  }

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
    if (selected === undefined) return m.pickCard;
    return coaching ? tutorialMessages.pickSquare : m.pickCell;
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
          pointed={tips.cell}
          onPlace={place}
          onInspect={setInspected}
        />
      </div>
      {!result && (
        <div className="lg:col-span-3">
          <Commentary
            config={config}
            frame={frame}
            prompt={prompt()}
            inspected={inspected}
            tip={asking ? undefined : tips.tip}
            onSkipTips={coaching ? skipTips : undefined}
          />
        </div>
      )}
      <div className={classes("lg:col-start-1 lg:row-start-2", result && "max-lg:hidden")}>
        <HandView
          config={config}
          hand={frame.hands[0]}
          owner={0}
          selected={selected}
          pointed={tips.hand}
          onPick={pick}
        />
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
