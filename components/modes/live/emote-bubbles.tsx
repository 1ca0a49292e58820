import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Emotes } from "@/lib/client/live/use-emotes.ts";
import type { Emote } from "@/lib/game/modes/live/emotes.ts";
import { emoteWords, emoteMessages as m } from "@/lib/i18n/live/emotes.ts";
import { classes } from "../../ui/classes.ts";

export const EMOTE_FACES: Record<Emote, string> = {
  hello: "^o^/",
  goodLuck: "^_^v",
  niceMove: "^_^b",
  wow: "*o*",
  thanks: "^-^",
  goodGame: "\\^o^/",
};
const FACES: Partial<Record<string, string>> = EMOTE_FACES;
const WORDS = { ...emoteWords, ...m };
const SIDE_LOOKS = { own: "bg-accent-deep", rival: "bg-danger-deep" };

/** Lies over a player's avatar while their emote shows. */
export function EmoteFace({ emotes, side }: { emotes: Emotes | undefined; side: "own" | "rival" }): ReactNode {
  const face = FACES[emotes?.[side] ?? ""];
  if (!face) return null;
  return (
    <span
      key={face}
      aria-hidden
      className={classes(
        "absolute inset-0 grid animate-cheer place-items-center text-[13px] font-bold whitespace-nowrap text-canvas",
        SIDE_LOOKS[side],
      )}
    >
      {face}
    </span>
  );
}

/** Lies over the banner's line of small print, so it covers no control and moves nothing. */
export function EmoteBubbles({ emotes, rivalName }: { emotes: Emotes; rivalName: string }): ReactNode {
  const t = useTranslate();
  const { own, rival } = emotes;
  const bubble =
    "animate-reveal whitespace-nowrap rounded-sm px-1.5 text-xs leading-5 font-bold text-canvas lg:text-sm";
  return (
    <div
      data-testid="emotes"
      className={classes("pointer-events-none absolute inset-0 flex items-center gap-1", (own || rival) && "bg-canvas")}
    >
      <p aria-live="polite" className={classes(own && bubble, SIDE_LOOKS.own, rival && "max-sm:sr-only")}>
        {own && t(WORDS[own])}
      </p>
      {rival && (
        <p key={rival} aria-hidden className={classes(bubble, SIDE_LOOKS.rival, "ml-auto shrink-0")}>
          {t(emoteWords[rival])}
        </p>
      )}
      <p aria-live="polite" className="sr-only">
        {rival && t(m.says, { name: rivalName, words: t(emoteWords[rival]) })}
      </p>
    </div>
  );
}
