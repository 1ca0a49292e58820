import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Emotes } from "@/lib/client/live/use-emotes.ts";
import { EMOTES, type Emote } from "@/lib/game/modes/live/emotes.ts";
import { emoteWords, emoteMessages as m } from "@/lib/i18n/live/emotes.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Marker } from "../../ui/panel.tsx";
import { EMOTE_FACES } from "./emote-bubbles.tsx";

const BUBBLE_PATH = "M1.5 2.5h13v9H7l-3 3v-3H1.5z";

function Icon({ path }: { path: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 16 16" className="w-5 fill-none stroke-current stroke-[1.25]">
      <path d={path} />
    </svg>
  );
}

function Tray({ emotes, onClose }: { emotes: Emotes; onClose(): void }): ReactNode {
  const t = useTranslate();

  function choose(emote: Emote): void {
    if (emotes.allowance !== "ready") return;
    emotes.send(emote);
    onClose();
  }

  return (
    <fieldset
      aria-label={t(m.emotes)}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
      className="absolute inset-0 flex min-w-0 items-end gap-px bg-canvas"
    >
      {emotes.allowance === "spent" ? (
        <p role="status" className="flex-1 self-center text-center text-xs">
          {t(m.spent)}
        </p>
      ) : (
        EMOTES.map((emote) => (
          <Button
            key={emote}
            aria-disabled={emotes.allowance === "resting"}
            onClick={() => choose(emote)}
            className="h-11 flex-1 flex-col px-0! py-0! text-[11px]! leading-[1.15]! tracking-tighter aria-disabled:opacity-60 lg:text-xs!"
          >
            <b aria-hidden>{EMOTE_FACES[emote]}</b>
            {t(emoteWords[emote])}
          </Button>
        ))
      )}
      <Button autoFocus aria-label={t(frameMessages.close)} onClick={onClose} className="px-0!">
        <Marker>x</Marker>
      </Button>
    </fieldset>
  );
}

/** A row of buttons that ends with the emotes and the mute. The six emotes take its place while one is chosen. */
export function EmoteRow({ emotes, children }: { emotes: Emotes | undefined; children: ReactNode }): ReactNode {
  const t = useTranslate();
  const [open, setOpen] = useState<boolean>();
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (open === false) opener.current?.focus({ preventScroll: true });
  }, [open]);
  return (
    <div className="relative">
      <div className={classes("flex flex-wrap gap-1 *:flex-auto *:px-1!", open && emotes && "invisible")}>
        {children}
        {emotes && (
          <div className="-mx-1 flex flex-none! gap-1">
            <Button
              ref={opener}
              aria-label={t(m.emotes)}
              title={t(m.emotes)}
              onClick={() => setOpen(true)}
              className="px-0!"
            >
              <Icon path={`${BUBBLE_PATH}M5.5 5v1.5M10.5 5v1.5M5.5 8.25q2.5 2 5 0`} />
            </Button>
            <Button
              look={emotes.muted ? "primary" : "plain"}
              aria-label={t(m.mute)}
              title={t(m.mute)}
              aria-pressed={emotes.muted}
              onClick={emotes.toggleMute}
              className="px-0!"
            >
              <Icon path={`${BUBBLE_PATH}M1 .5l14 14`} />
            </Button>
          </div>
        )}
      </div>
      {open && emotes && <Tray emotes={emotes} onClose={() => setOpen(false)} />}
    </div>
  );
}
