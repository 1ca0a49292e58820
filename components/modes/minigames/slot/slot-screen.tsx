"use client";

import { type ReactNode, useState } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { WHIRL } from "@/lib/client/audio/scores/minigames.ts";
import type { Game } from "@/lib/client/game.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useKeys } from "@/lib/client/minigames/use-keys.ts";
import { useReels } from "@/lib/client/minigames/use-reels.ts";
import { useCommand } from "@/lib/client/player.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at, range } from "@/lib/game/kernel/lists.ts";
import { isMinigameOpen } from "@/lib/game/modes/minigames/results.ts";
import { matchOf, REELS, slotQuoteHash, stripOf } from "@/lib/game/modes/minigames/slot/odds.ts";
import { type Spin, slotSlice, spinsLeftToday } from "@/lib/game/modes/minigames/slot/state.ts";
import { minigamesSlice } from "@/lib/game/modes/minigames/state.ts";
import { minigameMessages } from "@/lib/i18n/minigames/messages.ts";
import { slotMessages as m } from "@/lib/i18n/minigames/slot.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { cardName } from "../../../cards/describe.ts";
import { Button, ButtonLink } from "../../../ui/button.tsx";
import { Choice } from "../../../ui/choice.tsx";
import { classes } from "../../../ui/classes.ts";
import { ErrorNotice } from "../../../ui/notice.tsx";
import { PlayBoard, PlayStage } from "../../../ui/play-layout.tsx";
import { MinigameFigures, MinigameFrame, minigameScreen } from "../frame.tsx";
import { Reel } from "./reel.tsx";
import { PrizeTable } from "./slot-odds.tsx";

function Outcome({ config, spin }: { config: Config; spin: Spin }): ReactNode {
  const t = useTranslate();
  const line = spin.stops.map(({ cardId }) => cardId);
  const match = matchOf(line);
  return (
    <span data-testid="result" className={classes("block", match === "triple" && "animate-cheer text-xl text-warning")}>
      <span className="sr-only">{line.map((cardId) => cardName(config, cardId, t)).join(", ")}. </span>
      {t(m[match])}
      {spin.prize > 0 && ` · ${t(spin.prize === spin.stake ? m.stakeBack : m.won, { amount: spin.prize })}`}
    </span>
  );
}

function Machine({ config, spin, stopped }: { config: Config; spin: Spin | null; stopped: number }): ReactNode {
  const t = useTranslate();
  const strip = stripOf(config.minigames.slotGame);
  const stops = spin?.stops ?? range(REELS).map((place) => ({ place, cardId: at(strip, place % strip.length) }));
  const standing = stops.slice(0, stopped).map(({ cardId }) => cardId);
  const turning = stopped < REELS;
  return (
    <PlayStage
      data-reels-turning={turning || undefined}
      className="mx-auto max-w-md gap-0! bg-ink px-2 pt-2 not-sideways:w-full"
    >
      <PlayBoard ratio={1.55}>
        <div className="relative grid grid-cols-3 gap-1.5">
          {range(REELS).map((reel) => (
            <Reel
              key={reel}
              config={config}
              strip={strip}
              reel={reel}
              stop={at(stops, reel)}
              turning={reel >= stopped}
              lit={spin !== null && standing.filter((cardId) => cardId === standing[reel]).length > 1}
            />
          ))}
          <span className="pointer-events-none absolute -inset-x-1 inset-y-1/4 border-4 border-warning" />
        </div>
      </PlayBoard>
      <p role="status" className="grid min-h-12 shrink-0 place-items-center text-center font-bold text-canvas">
        {turning ? t(m.turning) : spin ? <Outcome config={config} spin={spin} /> : t(m.idle)}
      </p>
    </PlayStage>
  );
}

function Slot({ game }: { game: Game }): ReactNode {
  const { config, player } = game;
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const settings = config.minigames.slotGame;
  const [chosen, choose] = useState<number>();
  const stake = settings.slotStakes.find((each) => each === chosen) ?? Math.min(...settings.slotStakes);
  const { spin } = slotSlice.read(player);
  const reels = useReels(spin);
  const stopped = busy && reels.ready ? 0 : reels.stopped;
  useInputGuard(stopped === REELS);

  // Nothing on the page may tell the result before the reels do.
  const best = minigamesSlice.read(player).best.slot ?? 0;
  const [shownBest, showBest] = useState(best);
  if (stopped === REELS && shownBest !== best) showBest(best);

  const spinsLeft = spinsLeftToday(player.daily, game);
  const obstacle =
    (!isMinigameOpen(config, "slot") && t(minigameMessages.closed)) ||
    (spinsLeft === 0 && t(m.noSpins)) ||
    (player.balance < stake && t(m.needs, { amount: stake - player.balance }));
  function act(): void {
    if (!reels.ready) reels.stopNext();
    else if (!busy && !obstacle) {
      playCue(WHIRL);
      void send({ type: "minigames.spin", stake, terms: slotQuoteHash(settings) });
    }
  }
  useKeys({
    Space: act,
    ...Object.fromEntries(settings.slotStakes.map((each, index) => [`Digit${index + 1}`, () => choose(each)])),
  });

  const sns = (amount: number): string => t(frameMessages.sns, { amount });
  const figures = (
    <MinigameFigures
      figures={[
        [t(m.best), sns(shownBest)],
        [t(m.spinsLeft), String(spinsLeft)],
      ]}
    />
  );
  const more = (
    <>
      <p className="text-xs text-mute">{t(m.noSkill)}</p>
      <PrizeTable config={config} stake={stake} />
      <ButtonLink href="/odds#card-slot">{t(frameMessages.odds)}</ButtonLink>
    </>
  );
  return (
    <MinigameFrame id="slot" playing={false} figures={figures} more={more}>
      <Machine config={config} spin={spin} stopped={stopped} />
      <Choice
        label={t(m.stake)}
        className="sideways:mt-auto"
        options={settings.slotStakes.map(String)}
        value={String(stake)}
        onChange={(each) => choose(Number(each))}
        name={(each) => sns(Number(each))}
      />
      <Button
        look="primary"
        data-own-sound
        className="min-h-14 text-base! short:min-h-12"
        disabled={stopped === REELS && Boolean(obstacle)}
        onClick={act}
        // A held Enter would spend the day's spins.
        onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      >
        {stopped < REELS ? t(m.stop) : obstacle || t(m.spin, { amount: stake })}
      </Button>
      <ErrorNotice error={error} />
    </MinigameFrame>
  );
}

export const SlotScreen = minigameScreen(Slot);
