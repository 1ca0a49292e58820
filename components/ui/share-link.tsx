import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { sharingMessages as m } from "@/lib/i18n/shell/sharing.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Notice } from "./notice.tsx";

interface ShareLinkProps extends ComponentProps<typeof Button> {
  path: string;
  /** Goes before the link in the device's share sheet. */
  text?: string;
  /** For the dialog that stands in for the sheet: its title, what the link holds, and the link's own label. */
  heading: string;
  note: string;
  linkName: string;
}

/** A button that opens the device's share sheet. Where there is none, it copies the link and shows it. */
export function ShareLink({ path, text, heading, note, linkName, ...button }: ShareLinkProps): ReactNode {
  const t = useTranslate();
  const [shown, show] = useState<string>();
  // Safari allows a write only within the tap itself, so it begins before the mutation does.
  const copying = useMutation({ mutationFn: (written: Promise<void>) => written });
  const write = async (url: string): Promise<void> => navigator.clipboard.writeText(url);

  async function share(): Promise<void> {
    const url = location.origin + path;
    try {
      await navigator.share({ text, url });
    } catch (error) {
      // The player closed the sheet, or tapped again while it was opening.
      if (["AbortError", "InvalidStateError"].includes((error as Error).name)) return;
      show(url);
      copying.mutate(write(url));
    }
  }

  return (
    <>
      <Button {...button} onClick={share} />
      {shown && (
        <Dialog title={heading} onClose={() => show(undefined)}>
          <p>{note}</p>
          <textarea
            readOnly
            rows={4}
            aria-label={linkName}
            value={shown}
            onFocus={(event) => event.target.select()}
            className="resize-none rounded-sm border bg-soft p-2 text-xs break-all"
          />
          <Button look="primary" onClick={() => copying.mutate(write(shown))}>
            {t(m.copy)}
          </Button>
          {copying.isSuccess && <Notice tone="success">{t(m.copied)}</Notice>}
          {copying.isError && <Notice tone="warning">{t(m.copyFailed)}</Notice>}
        </Dialog>
      )}
    </>
  );
}
