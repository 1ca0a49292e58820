import { type CSSProperties, type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { playLegal } from "@/lib/game/engine/position.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { type ActiveFight, costOf, hpRisked, vitalsOf, withFocus } from "@/lib/game/modes/relic-run/fight.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { battleMessages, outcomeNames } from "@/lib/i18n/battle/messages.ts";
import { fightMessages as m } from "@/lib/i18n/relic-run/fight.ts";
import { BoardView } from "../../battle/board-view.tsx";
import { Commentary } from "../../battle/commentary.tsx";
import { HandView } from "../../battle/hand-view.tsx";
import { useLesson } from "../../battle/lessons.ts";
import { useSpeed } from "../../battle/preferences.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Marker } from "../../ui/panel.tsx";
import { PlayBoard, PlayHead, PlayLayout } from "../../ui/play-layout.tsx";
import { foeName } from "./describe.ts";
import { EnergyControls, NOTHING_SPENT } from "./energy-controls.tsx";
import { FoeBar } from "./foe-bar.tsx";
import { RelicBar } from "./relic-bar.tsx";
import { restingFrame } from "./scenes.ts";
import type { Show } from "./use-show.ts";
import { VitalsBar } from "./vitals-bar.tsx";

function promptOf({ scene, beats }: Show, isHolding: boolean): Localized {
  if (scene?.beat.vitals.hp === 0) return outcomeNames.loss;
  if (scene?.beat.vitals.foeHp === 0) return outcomeNames.win;
  if (!isHolding && beats.some(({ what }) => what.kind === "deal")) return m.newBoard;
  if (scene && (scene.frame.turn === 1 || scene.frame.last?.mover === 1)) return battleMessages.theirTurn;
  return isHolding ? m.pickCell : m.pickCard;
}

interface FightViewProps {
  config: Config;
  bout: ActiveFight;
  show: Show;
  /** A short screen shows it only when asked. */
  menu: ReactNode;
  children: ReactNode;
}

export function FightView({ config, bout, show, menu, children }: FightViewProps): ReactNode {
  const t = useTranslate();
  const [speed] = useSpeed();
  const [picked, setPicked] = useState<number>();
  const [inspected, setInspected] = useState<Fighter>();
  const [planned, setPlanned] = useState(NOTHING_SPENT);
  const [showsMenu, setShowsMenu] = useState(false);
  const { scene, beats } = show;
  const { run, fight, foe } = bout;
  const name = foeName(config, foe, t);

  // Another device may have played on since the card was picked or the energy was shared out.
  const standing = scene?.frame ?? restingFrame(bout);
  const card = picked === undefined ? undefined : standing.hands[0][picked];
  const selected = card ? picked : undefined;
  const spending = scene || costOf(planned) > fight.energy ? NOTHING_SPENT : planned;
  const energy = scene ? 0 : fight.energy - costOf(spending);
  const block = fight.block + spending.guard * run.terms.guardBlock;
  const vitals = scene?.beat.vitals ?? { ...vitalsOf(run), energy, block };
  const hand = standing.hands[0].map((held, slot) =>
    held && slot === selected ? withFocus(held, spending.focus) : held,
  );
  const frame = { ...standing, hands: [hand, standing.hands[1]] as const };
  // A run's deck has no cap.
  const lesson = useLesson(config, frame, !inspected, "costs");
  const holding = scene ? undefined : selected;
  const guard = spending.guard + energy;

  function pick(slot: number, fighter: Fighter): void {
    if (slot !== selected) setPlanned({ ...NOTHING_SPENT, guard: spending.guard });
    setPicked(slot);
    setInspected(fighter);
  }

  function place(cell: number): void {
    if (holding === undefined) return;
    setPicked(undefined);
    setInspected(undefined);
    setPlanned(NOTHING_SPENT);
    lesson?.moveOn();
    show.play(bout, { hand: holding, cell, guard, focus: spending.focus });
  }

  function markRisk(cell: number): ReactNode {
    if (holding === undefined || frame.board[cell]) return null;
    const damage = hpRisked(bout, playLegal(frame, { hand: holding, cell }), guard);
    if (damage === 0) return null;
    return (
      <span className="absolute inset-x-0 bottom-0 z-10 bg-danger-deep text-[11px] font-bold text-canvas">
        {t(m.risk, { damage })}
      </span>
    );
  }

  return (
    <PlayLayout
      style={{ "--pace": speed } as CSSProperties}
      className="lg:grid lg:grid-cols-[19rem_minmax(0,1fr)_19rem] lg:grid-rows-[auto_1fr] lg:items-start lg:gap-x-6 lg:gap-y-1"
    >
      <div className="flex flex-col gap-1 lg:order-3 lg:row-span-2 lg:gap-3">
        <PlayHead>
          <FoeBar config={config} bout={bout} hp={vitals.foeHp} beats={beats} />
          <Button
            aria-label={t(m.menu)}
            aria-expanded={showsMenu}
            look={showsMenu ? "primary" : "plain"}
            onClick={() => setShowsMenu(!showsMenu)}
            className="self-start px-0! not-short:hidden"
          >
            <Marker>=</Marker>
          </Button>
        </PlayHead>
        <HandView
          config={config}
          hand={frame.hands[1]}
          owner={1}
          rivalName={name}
          onPick={(_, held) => setInspected(held)}
        />
      </div>
      <div className="play-group lg:order-2 lg:gap-0">
        <PlayBoard data-own-sound>
          <BoardView
            config={config}
            frame={frame}
            rivalName={name}
            holding={holding}
            pointed={undefined}
            markCell={markRisk}
            onPlace={place}
            onInspect={setInspected}
          />
        </PlayBoard>
        <Commentary
          config={config}
          frame={frame}
          prompt={promptOf(show, holding !== undefined)}
          inspected={inspected}
          tip={undefined}
          lesson={lesson}
          onSkipTips={undefined}
        />
      </div>
      <div className="flex flex-col gap-2 short:gap-1 sideways:*:[--card:max(2.75rem,14dvh)]! lg:order-1 lg:row-span-2 lg:gap-3">
        <VitalsBar vitals={vitals} maxHp={run.terms.runHp} beats={beats} />
        <RelicBar config={config} relics={run.relics} beats={beats} />
        <HandView config={config} hand={hand} owner={0} selected={selected} onPick={pick} />
      </div>
      <div className="flex flex-col gap-1 pt-1 short:pt-0 lg:order-4 lg:col-start-2 lg:gap-3">
        <EnergyControls
          spending={spending}
          energy={energy}
          guardBlock={run.terms.guardBlock}
          hasCard={holding !== undefined}
          onChange={setPlanned}
        />
        {children}
        <div className={classes(!showsMenu && "short:hidden")}>{menu}</div>
      </div>
    </PlayLayout>
  );
}
