// The parts of the layout in app/play.css. A desktop has room to spare, so each screen arranges them there with `lg:`.
// An element between `PlayLayout` and its board takes the class `play-group`.
import type { ComponentProps, CSSProperties, ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { ButtonLink } from "./button.tsx";
import { classes } from "./classes.ts";
import { Marker } from "./panel.tsx";

type PartProps = ComponentProps<"div">;

/** All that is in it shows without scrolling, on any phone. */
export function PlayLayout({ className, ...props }: PartProps): ReactNode {
  return <div data-immersive className={classes("play", className)} {...props} />;
}

export interface WayOut {
  href: string;
  name: Localized;
}

const TO_LOBBY: WayOut = { href: "/", name: frameMessages.lobby };

/** The first row. On a short screen it takes the header's place, and so has the way out. */
export function PlayHead({
  className,
  wayOut = TO_LOBBY,
  children,
}: PartProps & { wayOut?: WayOut | undefined }): ReactNode {
  const t = useTranslate();
  return (
    <div className={classes("play-head flex shrink-0 items-center gap-1.5", className)}>
      <ButtonLink href={wayOut.href} aria-label={t(wayOut.name)} className="way-out self-start px-0! not-short:hidden">
        <Marker>&lt;</Marker>
      </ButtonLink>
      {children}
    </div>
  );
}

/** Its one child is as large as the screen allows. `ratio` is that child's width over its height. */
export function PlayBoard({ ratio = 1, className, ...props }: PartProps & { ratio?: number }): ReactNode {
  return (
    <div className={classes("play-board w-full", className)} style={{ "--ratio": ratio } as CSSProperties} {...props} />
  );
}

/** For when more than a board goes to the left on a phone on its side. */
export function PlayStage({ className, ...props }: PartProps): ReactNode {
  return <div className={classes("play-stage", className)} {...props} />;
}
