import { type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Commander } from "@/lib/client/player.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import type { Command } from "@/lib/game/play/commands.ts";
import { dailiesMessages as m } from "@/lib/i18n/dailies/messages.ts";
import { Button } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import "./claim.css";

interface ClaimButtonProps {
  command: Command;
  /** Shared by a panel's buttons, so that the panel shows one error. */
  commander: Commander;
  ready: boolean;
  /** The element that says what is claimed. */
  describedBy?: string;
  className?: string;
  children: ReactNode;
}

/** What the host really paid floats up from it. */
export function ClaimButton({
  command,
  commander,
  ready,
  describedBy,
  className,
  children,
}: ClaimButtonProps): ReactNode {
  const t = useTranslate();
  const [receipt, setReceipt] = useState<{ version: number; amount: number }>();

  async function claim(): Promise<void> {
    const outcome = await commander.send(command);
    const [paid] = eventsOf(outcome?.events ?? [], "routine.claimed");
    if (outcome && paid) setReceipt({ version: outcome.player.version, amount: paid.amount });
  }

  return (
    <span className={classes("relative grid shrink-0", className)}>
      <Button look="primary" disabled={!ready || commander.busy} aria-describedby={describedBy} onClick={claim}>
        {children}
      </Button>
      <span aria-live="polite" className="pointer-events-none absolute inset-x-0 top-0 flex justify-center">
        {receipt && (
          <b key={receipt.version} className="receipt rounded-sm bg-warning px-2 whitespace-nowrap">
            {t(m.received, { amount: receipt.amount })}
          </b>
        )}
      </span>
    </span>
  );
}
