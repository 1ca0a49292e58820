import type { ReactNode } from "react";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import { Refused } from "@/lib/client/refused.ts";
import { frameMessages } from "@/lib/i18n/frame.ts";
import { refusalMessages } from "@/lib/i18n/refusals.ts";
import { classes } from "./classes.ts";
import { Marker } from "./panel.tsx";

const TONES = {
  error: { marker: "x", look: "border-danger text-danger-deep" },
  warning: { marker: "!", look: "border-warning text-warning-deep" },
  success: { marker: "+", look: "border-success text-success-deep" },
};

export function Notice({ tone, children }: { tone: keyof typeof TONES; children: ReactNode }): ReactNode {
  return (
    <div
      role={tone === "error" ? "alert" : "status"}
      className={classes("flex gap-2 border bg-canvas px-3 py-2 text-[13px]", TONES[tone].look)}
    >
      <Marker>{TONES[tone].marker}</Marker>
      <div className="min-w-0 flex-1">{children}</div>
    </div>
  );
}

export function errorText(error: Error, t: Translate): string {
  // Anything else is nearly always a script that could not be downloaded.
  if (!(error instanceof Refused)) return t(refusalMessages.offline);
  return t(refusalMessages[error.code] ?? refusalMessages.unavailable, error.params);
}

export function ErrorNotice({ error }: { error: Error | null }): ReactNode {
  const t = useTranslate();
  return error && <Notice tone="error">{errorText(error, t)}</Notice>;
}

export function Loading(): ReactNode {
  const t = useTranslate();
  return (
    <p role="status" className="py-16 text-center text-mute">
      {t(frameMessages.loading)}
    </p>
  );
}
