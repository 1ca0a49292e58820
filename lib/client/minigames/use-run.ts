import { useEffect, useEffectEvent, useState } from "react";
import type { ReplayedGame } from "../../game/modes/minigames/games.ts";
import type { Log } from "../../game/modes/minigames/playthrough.ts";
import { type MinigameResult, type MinigameRun, minigamesSlice, openRunsOf } from "../../game/modes/minigames/state.ts";
import type { Player } from "../host.ts";
import { useCommand } from "../player.ts";
import { isRefused } from "../refused.ts";
import { type KeptLog, keepLog, openRunOf, readKeptLog } from "./kept-log.ts";

const RESEND_MS = 5_000;

export interface RunControl<Game extends ReplayedGame> {
  /** Until the host has judged it. */
  open: { run: MinigameRun<Game>; kept: KeptLog } | undefined;
  result: MinigameResult | undefined;
  busy: boolean;
  error: Error | null;
  start(): void;
  keep(log: Log, finished: boolean): void;
  sendLog(): void;
}

/** Takes a run from its deal to its verdict, with its log kept on the device all the way. */
export function useRun<Game extends ReplayedGame>(player: Player, game: Game): RunControl<Game> {
  const dealer = useCommand();
  const judge = useCommand();
  const [kept, setKept] = useState(() => readKeptLog(player, game));
  const run = openRunOf(player, game, kept);
  const { last } = minigamesSlice.read(player);
  const result = !run && last?.game === game && last.runId === kept?.runId ? last : undefined;

  function store(next: KeptLog | undefined): void {
    keepLog(player, game, next);
    setKept(next);
  }

  async function start(): Promise<void> {
    const outcome = await dealer.send({ type: "minigames.start", game });
    const dealt = outcome && openRunsOf(outcome.player, game)[0];
    if (dealt) store({ runId: dealt.id, seed: dealt.seed, finished: false, ticks: 0, inputs: [] });
  }

  function keep(log: Log, finished: boolean): void {
    const stored = readKeptLog(player, game);
    // A pause here must not replace a game that another tab has finished.
    const wouldLose = !finished && stored?.finished && openRunOf(player, game, stored);
    if (kept && !wouldLose) store({ ...kept, ...log, finished });
  }

  function sendLog(): void {
    if (kept) void judge.send({ type: "minigames.finish", runId: kept.runId, ticks: kept.ticks, inputs: kept.inputs });
  }

  const awaitsVerdict = run !== undefined && kept?.finished === true;
  const deliver = useEffectEvent(sendLog);
  useEffect(() => {
    if (!awaitsVerdict) return;
    const resend = (): void => deliver();
    const timer = setInterval(resend, RESEND_MS);
    addEventListener("online", resend);
    resend();
    return () => {
      clearInterval(timer);
      removeEventListener("online", resend);
    };
  }, [awaitsVerdict]);

  // Any other failure may pass, so the log stays.
  const isVoid = isRefused(judge.error, "minigame_run_closed", "minigame_log_impossible", "minigame_log_too_long");
  const forget = useEffectEvent(() => keepLog(player, game, undefined));
  useEffect(() => {
    if (result) forget();
  }, [result]);
  const drop = useEffectEvent(() => store(undefined));
  useEffect(() => {
    if (isVoid) drop();
  }, [isVoid]);

  return {
    open: run && kept && { run, kept },
    result,
    busy: dealer.busy || judge.busy,
    // The verdict may have come by another way than the answer that was lost.
    error: dealer.error ?? (result || (run && !awaitsVerdict) ? null : judge.error),
    start,
    keep,
    sendLog,
  };
}
