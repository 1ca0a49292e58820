import { type ReactNode, useEffect, useRef } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import type { Score } from "@/lib/client/audio/score.ts";
import { BOSS_HIT, BOSS_SLAIN } from "@/lib/client/audio/scores/raid.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { CELLS, emptyCells } from "@/lib/game/engine/board.ts";
import { pliesOf } from "@/lib/game/engine/position.ts";
import type { Boss } from "@/lib/game/modes/raid/config.ts";
import { type Damage, raidDamageOf, SOURCES } from "@/lib/game/modes/raid/damage.ts";
import { type RaidBout, raidSlice } from "@/lib/game/modes/raid/state.ts";
import { attemptsLeft, phaseIndexAt } from "@/lib/game/modes/raid/status.ts";
import { raidMessages as m, mechanicReminders } from "@/lib/i18n/raid/messages.ts";
import { raidName } from "@/lib/i18n/raid/name.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import type { BattleProps, ModeParts, ResultProps } from "../../battle/mode-parts.ts";
import { ResultPanel } from "../../battle/result-panel.tsx";
import { BundleList } from "../../bundle/bundle-list.tsx";
import { ButtonLink } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { AttackButton } from "./attack-button.tsx";
import { BossFigure, BossGauge } from "./boss-figure.tsx";
import { describeMarked, sourceName } from "./describe.ts";
import { SquareMark } from "./square-mark.tsx";

interface Raid {
  bout: RaidBout;
  /** A guest's boss may be one of another installation. */
  boss: Boss | undefined;
  damage: Damage;
  /** The boss's HP if the battle ended now. */
  left: number;
  over: boolean;
}

/** The raid as far as the board has shown it. */
function raidOf({ game, battle, frame }: BattleProps): Raid | undefined {
  const { bout } = raidSlice.read(game.player);
  if (bout?.battleId !== battle.id || (battle.result && bout.dealt === undefined)) return undefined;
  const placed = CELLS.length - emptyCells(frame.board).length;
  const damage = raidDamageOf(bout.scoring, pliesOf({ ...battle, moves: battle.moves.slice(0, placed) }));
  const boss = game.config.raidBosses.find(({ id }) => id === bout.bossId);
  const over = battle.result !== null && placed === battle.moves.length;
  return { bout, boss, damage, left: Math.max(bout.left - damage.total, 0), over };
}

/** Stays silent for what had happened before the screen opened. */
function useCueOnRise(count: number, score: Score): void {
  const before = useRef(count);
  useEffect(() => {
    if (count > before.current) playCue(score);
    before.current = count;
  }, [count, score]);
}

function Banner(props: BattleProps): ReactNode {
  const t = useTranslate();
  const raid = raidOf(props);
  useCueOnRise(raid?.damage.counts.mechanic ?? 0, BOSS_HIT);
  useCueOnRise(raid?.over && raid.left === 0 ? 1 : 0, BOSS_SLAIN);
  if (!raid?.boss) return null;
  const { bout, boss, damage, left, over } = raid;
  // The tide's hints are for the next turn, and only its targets count now.
  const marked =
    bout.scoring.mechanic === "ebbTide" ? CELLS.filter((cell) => damage.markAt(cell) === "target") : bout.scoring.cells;
  return (
    <div data-testid="raid" className="flex flex-col gap-0.5 text-xs leading-tight">
      <p className="flex flex-wrap items-baseline justify-between gap-x-2">
        <span>{t(m.hp, { left, hp: bout.hp })}</span>
        <b key={damage.total} className="animate-land text-[13px] text-danger-deep md:text-[15px]">
          {t(m.dealt, { amount: damage.total })}
        </b>
      </p>
      <BossGauge config={props.game.config} boss={boss} hp={bout.hp} left={left} />
      {!over && (
        <p className="text-[11px] text-body md:text-xs">
          {t(mechanicReminders[bout.scoring.mechanic], { amount: bout.scoring.each.mechanic })}
        </p>
      )}
      <p className="sr-only">{describeMarked(marked, t)}</p>
    </div>
  );
}

function Figure(props: BattleProps): ReactNode {
  const t = useTranslate();
  const raid = raidOf(props);
  if (!raid?.boss) return null;
  const {
    bout,
    boss,
    damage: { counts },
    left,
    over,
  } = raid;
  return (
    <div className="relative">
      <BossFigure
        config={props.game.config}
        boss={boss}
        hp={bout.hp}
        // The wounds are dealt when the battle ends, so it falls or changes phase only then.
        left={over ? left : bout.left}
        blows={counts.flip + counts.mechanic}
        className="absolute! inset-0"
      />
      <b
        className={classes(
          "absolute bottom-0 left-0 max-w-full bg-ink px-0.5 text-[11px] leading-tight text-canvas lg:px-1 lg:text-sm",
          over && "short:sr-only",
        )}
      >
        {t(boss.name)}
      </b>
    </div>
  );
}

function CellMark(props: BattleProps & { cell: number }): ReactNode {
  const raid = raidOf(props);
  const mark = raid?.damage.markAt(props.cell);
  if (!raid || !mark || raid.over) return null;
  return <SquareMark mark={mark} scoring={raid.bout.scoring} empty={!props.frame.board[props.cell]} />;
}

function ForfeitQuestion({ game, battle }: BattleProps): ReactNode {
  const t = useTranslate();
  const { bout } = raidSlice.read(game.player);
  return t(m.forfeitQuestion, { amount: bout ? raidDamageOf(bout.scoring, pliesOf(battle)).total : 0 });
}

function Itemised({ bout: { scoring }, damage: { counts }, forfeited }: Raid & { forfeited: boolean }): ReactNode {
  const t = useTranslate();
  const sources = forfeited ? SOURCES.filter((source) => source === "flip" || source === "mechanic") : SOURCES;
  return (
    <dl data-crowds className="grid auto-cols-fr grid-flow-col divide-x border text-center text-[11px] leading-tight">
      {sources.map((source) => (
        <div key={source} className="flex flex-col justify-between p-0.5">
          <dt className="text-body">{t(sourceName(source, scoring.mechanic))}</dt>
          <dd>
            {counts[source]}×{scoring.each[source]}=
            <b className="text-[13px]">{counts[source] * scoring.each[source]}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Result(props: ResultProps): ReactNode {
  const t = useTranslate();
  const { game, result } = props;
  const raid = raidOf(props);
  const toRaids = (label: string): ReactNode => (
    <ButtonLink href="/raid" look="primary">
      {label}
    </ButtonLink>
  );
  const lobby = <ButtonLink href="/">{t(frameMessages.lobby)}</ButtonLink>;
  if (!raid?.boss) return <ResultPanel {...props} next={toRaids(t(m.back))} others={lobby} />;

  const { bout, boss, damage, left } = raid;
  const slain = left === 0;
  const phase = phaseIndexAt(boss, left, bout.hp);
  // A new phase moves the marks, so it is announced before the next battle.
  const changed = slain || phase !== phaseIndexAt(boss, bout.left, bout.hp);
  const notes = [!slain && t(m.dealt, { amount: damage.total }), result.capped && t(m.capped)];
  const again = (
    <AttackButton game={game} boss={boss}>
      {t(m.attackAgain, { left: attemptsLeft(game.player, game) })}
    </AttackButton>
  );
  return (
    <ResultPanel
      {...props}
      triumph={slain ? `${t(boss.name)}: ${t(m.slain)}` : undefined}
      note={notes.filter(Boolean).join(" · ")}
      next={changed ? toRaids(t(slain ? m.back : m.nextPhase)) : again}
      others={
        <>
          {!changed && <ButtonLink href="/raid">{t(raidName)}</ButtonLink>}
          {lobby}
        </>
      }
    >
      <Itemised {...raid} forfeited={result.outcome === "forfeit"} />
      {slain && bout.prize && <BundleList config={game.config} bundle={bout.prize} />}
    </ResultPanel>
  );
}

export default { Banner, Figure, CellMark, ForfeitQuestion, Result } satisfies ModeParts;
