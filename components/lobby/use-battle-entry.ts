import { useRouter } from "next/navigation";
import type { Game } from "@/lib/client/game.ts";
import { type Commander, useCommand } from "@/lib/client/player.ts";
import { useChosenFormat } from "./chosen-format.ts";

interface BattleEntry extends Omit<Commander, "send"> {
  running: boolean;
  closed: boolean;
  /** Goes to the running battle, or deals a new one. False if that was refused. */
  enter(): Promise<boolean>;
}

export function useBattleEntry({ player, config }: Game): BattleEntry {
  const router = useRouter();
  const { send, busy, error } = useCommand();
  const [format] = useChosenFormat();
  const running = player.battle !== null && player.battle.result === null;

  async function enter(): Promise<boolean> {
    router.prefetch("/battle");
    if (!running && !(await send({ type: "battle.start", format }))) return false;
    router.push("/battle");
    return true;
  }

  return { enter, running, closed: !running && !config.features.battlesOpen, busy, error };
}
