import { type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { guestMessages } from "@/lib/i18n/live/guests.ts";
import { liveMessages as m } from "@/lib/i18n/live/messages.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { QrCode } from "../../ui/qr-code.tsx";

/** A link to a page of the game, to scan, copy or share. */
export function SharedLink({ path, label, hint }: { path: string; label: string; hint: string }): ReactNode {
  const t = useTranslate();
  const [said, say] = useState<Localized>();
  const link = `${location.origin}${path}`;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      say(m.copied);
    } catch {
      // Denied, or plain HTTP.
      say(m.copyByHand);
    }
  }

  return (
    <>
      <QrCode text={link} label={t(guestMessages.qr)} className="mx-auto w-44 md:w-60" />
      <TextField label={label} hint={hint} readOnly value={link} onFocus={(event) => event.target.select()} />
      <div className="flex gap-1 *:flex-auto">
        <Button look="primary" aria-live="polite" onClick={copy}>
          {t(said ?? m.copy)}
        </Button>
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ url: link }).catch(() => {})}>{t(guestMessages.share)}</Button>
        )}
      </div>
    </>
  );
}
