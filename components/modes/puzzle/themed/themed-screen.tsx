"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, Suspense, useEffect, useEffectEvent, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { useThemedStudy } from "@/lib/client/puzzle/themed.ts";
import { isRefused } from "@/lib/client/refused.ts";
import { PUZZLE_PARAMETER, readPuzzleCode } from "@/lib/game/modes/puzzle/themed/code.ts";
import type { DealId } from "@/lib/game/modes/puzzle/themed/deal.ts";
import { themedSlice } from "@/lib/game/modes/puzzle/themed/state.ts";
import type { ThemedStudy } from "@/lib/game/modes/puzzle/themed/study.ts";
import { THEME_CHOICES, type ThemeChoice } from "@/lib/game/modes/puzzle/themed/themes.ts";
import { aidClosedBy } from "@/lib/game/systems/review/aid.ts";
import { battleRefusals } from "@/lib/i18n/battle/refusals.ts";
import { themedMessages as m } from "@/lib/i18n/puzzle/themed.ts";
import { linkFaults } from "@/lib/i18n/review/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { THEME_PARAMETER, themeAddress } from "../../../puzzles/address.ts";
import { WithGame } from "../../../shell/with-game.tsx";
import { Button, ButtonLink } from "../../../ui/button.tsx";
import { ErrorNotice, Loading, Notice } from "../../../ui/notice.tsx";
import { PageTitle } from "../../../ui/panel.tsx";
import { ThemedView } from "./themed-view.tsx";

function NoPuzzle({ onRetry, children }: { onRetry?: (() => void) | undefined; children: ReactNode }): ReactNode {
  const t = useTranslate();
  return (
    <div className="mx-auto flex w-full max-w-2xl flex-col gap-3">
      <PageTitle>{t(m.title)}</PageTitle>
      {children}
      {onRetry && (
        <Button look="primary" onClick={onRetry}>
          {t(frameMessages.retry)}
        </Button>
      )}
      <ButtonLink href="/coach">{t(m.themes)}</ButtonLink>
    </div>
  );
}

function RatedPuzzles({ game, theme }: { game: Game; theme: ThemeChoice }): ReactNode {
  const opener = useCommand();
  const ticket = themedSlice.read(game.player).themes[theme];
  const open = (): void => void opener.send({ type: "puzzle.open", theme });
  const openOnce = useEffectEvent(open);
  const isUnopened = !ticket;
  useEffect(() => {
    if (isUnopened) openOnce();
  }, [isUnopened]);

  // An answer replaces the ticket, so the next puzzle is made while the answered one is still on the board.
  const waiting = useThemedStudy(
    ticket && { theme, seed: ticket.seed, aim: ticket.aim, weights: game.config.themedPuzzles.estimate },
  );
  const [shown, setShown] = useState<{ seed: number; study: ThemedStudy }>();
  if (!shown && ticket && waiting.data) setShown({ seed: ticket.seed, study: waiting.data });
  if (shown) {
    const { seed, study } = shown;
    const stake = seed === ticket?.seed ? { theme, seed, deal: study.puzzle.deal ?? 0 } : undefined;
    return (
      <ThemedView
        key={seed}
        game={game}
        study={study}
        source={theme}
        stake={stake}
        onNext={() => setShown(undefined)}
      />
    );
  }
  const error = ticket ? waiting.error : opener.error;
  if (!error) return <Loading />;
  return (
    <NoPuzzle onRetry={ticket ? () => waiting.refetch() : open}>
      <ErrorNotice error={error} />
    </NoPuzzle>
  );
}

function LinkedPuzzle({ game, shared }: { game: Game; shared: DealId }): ReactNode {
  const router = useRouter();
  const { data: study, error, refetch } = useThemedStudy(shared);
  if (study)
    return (
      <ThemedView game={game} study={study} source="link" onNext={() => router.push(themeAddress(shared.theme))} />
    );
  if (!error) return <Loading />;
  return (
    <NoPuzzle onRetry={isRefused(error, "puzzle_unproved") ? undefined : () => refetch()}>
      <ErrorNotice error={error} />
    </NoPuzzle>
  );
}

function Themed(game: Game): ReactNode {
  const t = useTranslate();
  const address = useSearchParams();
  const theme = THEME_CHOICES.find((choice) => choice === (address.get(THEME_PARAMETER) ?? "mix"));
  const code = address.get(PUZZLE_PARAMETER);
  const closure = aidClosedBy(game.player, game.now);
  const refusing = (tone: "warning" | "error", text: string): ReactNode => (
    <NoPuzzle>
      <Notice tone={tone}>{text}</Notice>
    </NoPuzzle>
  );
  if (closure) return refusing("warning", t(battleRefusals[closure]));
  if (!game.config.themedPuzzles.open) return refusing("warning", t(m.closed));
  const shared = code !== null && readPuzzleCode(code);
  if (shared) return <LinkedPuzzle key={code} game={game} shared={shared} />;
  if (theme && code === null) return <RatedPuzzles key={theme} game={game} theme={theme} />;
  return refusing("error", t(linkFaults.damaged));
}

export function ThemedScreen(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <WithGame screen={Themed} />
    </Suspense>
  );
}
