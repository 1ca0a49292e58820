import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { isFault, Refused } from "@/lib/client/refused.ts";
import { faultMessages } from "@/lib/i18n/shell/faults.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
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
      className={classes(
        "flex gap-2 border bg-canvas px-3 py-2 text-[13px] short:in-[.play]:px-2 short:in-[.play]:py-1 short:in-[.play]:text-xs",
        TONES[tone].look,
      )}
    >
      <Marker>{TONES[tone].marker}</Marker>
      <div className="min-w-0 flex-1">{children}</div>
    </div>
  );
}

/** A message under the last button in view would end behind a phone's tab bar. One that is out of view moves nothing. */
function revealIfBegun(message: HTMLElement | null): void {
  const top = message?.getBoundingClientRect().top ?? 0;
  if (top > 0 && top < innerHeight) message?.scrollIntoView({ block: "nearest" });
}

/** Every refusal in four languages is too much for the first screen, so the words are fetched when one is needed. */
function ErrorText({ error }: { error: Error }): ReactNode {
  const t = useTranslate();
  const { data: messages, isPending } = useQuery({
    queryKey: ["refusal-messages"],
    queryFn: async () => (await import("@/lib/i18n/refusals.ts")).refusalMessages,
    staleTime: Infinity,
  });
  const fault = isFault(error);
  useEffect(() => {
    if (fault) console.error(error);
  }, [fault, error]);
  if (isPending) return null;
  const text = fault
    ? t(messages?.fault ?? frameMessages.crashed)
    : messages && error instanceof Refused
      ? t(messages[error.code] ?? messages.unavailable, error.params)
      : t(faultMessages.offline);
  return (
    <div ref={revealIfBegun} className="scroll-mb-20 in-data-immersive:scroll-mb-0">
      {text}
    </div>
  );
}

export function ErrorNotice({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <Notice tone="error">
        <ErrorText error={error} />
      </Notice>
    )
  );
}

export function Loading(): ReactNode {
  const t = useTranslate();
  return (
    <p role="status" className="py-16 text-center text-mute">
      {t(frameMessages.loading)}
    </p>
  );
}
