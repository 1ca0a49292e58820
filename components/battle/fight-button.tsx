import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import type { Command } from "@/lib/game/play/commands.ts";
import { battleMessages as m } from "@/lib/i18n/battle/messages.ts";
import { Button, ButtonLink } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

interface FightButtonProps {
  game: Game;
  /** A command that begins a battle. */
  command: Command;
  disabled?: boolean;
  /** Comes first, and may call the battle off. */
  mayBegin?(): Promise<boolean>;
  children: ReactNode;
}

/** Begins a battle and goes to it. While another is running, it leads back to that one. */
export function FightButton({ game: { player }, command, disabled, mayBegin, children }: FightButtonProps): ReactNode {
  const t = useTranslate();
  const router = useRouter();
  const { send, error } = useCommand();
  const [leaving, setLeaving] = useState(false);
  const path = usePathname();

  async function begin(): Promise<void> {
    setLeaving(true);
    const begun = (!mayBegin || (await mayBegin())) && (await send(command));
    if (begun && path !== "/battle") router.push("/battle");
    else setLeaving(false);
  }

  if (player.battle && !player.battle.result && !leaving)
    return (
      <ButtonLink href="/battle" look="primary">
        {t(m.finishFirst)}
      </ButtonLink>
    );
  return (
    <div className="grid gap-1">
      <Button look="primary" disabled={disabled || leaving} onClick={begin}>
        {children}
      </Button>
      <ErrorNotice error={error} />
    </div>
  );
}
