import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { emptyCells } from "@/lib/game/engine/board.ts";
import type { Move } from "@/lib/game/engine/position.ts";
import { findNamedRival } from "@/lib/game/modes/ranked/named-rivals.ts";
import { type Battle, isExercise } from "@/lib/game/systems/battle/state.ts";
import { knowsBasics } from "@/lib/game/systems/lessons/progress.ts";
import { levelNames } from "@/lib/i18n/battle/levels.ts";
import { battleMessages as m, stanceNames } from "@/lib/i18n/battle/messages.ts";
import { tutorialMessages } from "@/lib/i18n/battle/tutorial.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { abilityTip } from "./ability-tips.ts";
import { Arena, type Guidance } from "./arena.tsx";
import { BattleControls } from "./battle-controls.tsx";
import { firstTips } from "./first-tips.ts";
import { useJingle } from "./sounds.ts";
import { type Auto, useDuel } from "./use-duel.ts";
import { useModeParts } from "./use-mode-parts.ts";

/** The player's battle against the AI, in any mode. */
export function BattleView({ game, battle, auto }: { game: Game; battle: Battle; auto: Auto }): ReactNode {
  const t = useTranslate();
  const { config } = game;
  const commander = useCommand();
  const { parts, error } = useModeParts(battle.mode);
  const { frame, shown, settled, canMove, move } = useDuel(battle, commander, auto);
  const result = settled ? battle.result : null;
  const justEnded = useJingle(battle, result);
  useInputGuard(result !== null);
  // Kept here, because the host marks the player as taught before the last moves have been shown.
  const [tipping, setTipping] = useState(!game.player.routine.taught && !isExercise(battle.mode));
  const [pointed, setPointed] = useState<{ empty: number; move: Move }>();
  const empty = emptyCells(frame.board).length;
  const byHand = canMove && !auto.on;
  const { Banner, Figure, CellMark, ForfeitQuestion, Result } = parts ?? {};
  const named = findNamedRival(config, battle.rival);
  const shared = { game, battle, frame };

  function guide(selected: number | undefined): Guidance {
    if (pointed?.empty === empty) return pointed.move;
    const pickCell = tutorialMessages.pickSquare;
    if (parts?.guide) return { ...parts.guide({ ...shared, shown, canMove: byHand, selected, t }), pickCell };
    if (!tipping) return {};
    const basics = knowsBasics(game.player, config) ? {} : firstTips(shown, byHand, selected);
    const tip = basics.cell === undefined ? (abilityTip(config, shown, t) ?? basics.tip) : basics.tip;
    return { ...basics, tip, pickCell };
  }

  function skipTips(): void {
    setTipping(false);
    commander.send({ type: "routine.skipTutorial" });
  }

  return (
    <>
      <h1 className="sr-only">{t(frameMessages.battle)}</h1>
      <Arena
        config={config}
        frame={frame}
        rival={{
          name: named && t(named.name),
          note: t(levelNames[battle.rival.level ?? 0] ?? stanceNames[battle.opponent.stance]),
        }}
        againstComputer={battle.rival.kind === "computer"}
        onMove={byHand ? move : undefined}
        waiting={auto.on ? m.autoPlaying : m.theirTurn}
        over={Boolean(result)}
        banner={
          // The room is kept while the parts are on their way, so that the board does not move.
          <div className="min-h-11">
            {Banner && <Banner {...shared} canMove={canMove} onPoint={(best) => setPointed({ empty, move: best })} />}
          </div>
        }
        figure={Figure && <Figure {...shared} />}
        markCell={(cell) => CellMark && <CellMark {...shared} cell={cell} />}
        guide={guide}
        onSkipTips={tipping ? skipTips : undefined}
      >
        <ErrorNotice error={commander.error ?? error} />
        {result ? (
          Result && <Result {...shared} result={result} justEnded={justEnded} commander={commander} />
        ) : (
          <BattleControls
            config={config}
            auto={auto}
            atStake={!isExercise(battle.mode)}
            question={ForfeitQuestion ? <ForfeitQuestion {...shared} /> : parts && t(m.forfeitQuestion)}
            onForfeit={() => commander.send({ type: "battle.forfeit", battleId: battle.id })}
          />
        )}
      </Arena>
    </>
  );
}
