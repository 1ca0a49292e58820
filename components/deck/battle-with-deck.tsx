import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { CLASSIC_ID } from "@/lib/game/systems/formats/ids.ts";
import { formatsOnOffer } from "@/lib/game/systems/formats/offer.ts";
import { deckMessages as m } from "@/lib/i18n/deck/messages.ts";
import { useChosenFormat } from "../lobby/chosen-format.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import type { InFormat } from "./playing-cards.ts";

/** Saves the way back to the lobby and its picker. Classic needs no picking. */
export function BattleWithDeck({ game, format, disabled }: InFormat & { disabled: boolean }): ReactNode {
  const t = useTranslate();
  const router = useRouter();
  const { send, busy, error } = useCommand();
  const [, choose] = useChosenFormat();
  const isOpen = game.config.features.battlesOpen && formatsOnOffer(game).includes(format);
  if (format.id === CLASSIC_ID || !isOpen || game.player.battle?.result === null) return null;

  async function start(): Promise<void> {
    router.prefetch("/battle");
    if (!(await send({ type: "battle.start", format: format.id }))) return;
    choose(format.id);
    router.push("/battle");
  }

  return (
    <>
      <Button look="primary" disabled={disabled || busy} onClick={start}>
        {t(m.battle, { format: t(format.name) })}
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}
