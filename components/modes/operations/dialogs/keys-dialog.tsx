import { type ReactNode, useEffect, useState } from "react";
import { useLayout } from "@/lib/client/keyboard/keyboard.ts";
import { keyName } from "@/lib/client/keyboard/layout.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { CONTROLS, type Control, DEFAULT_KEYS, rebound, setKeys, useFieldKeys } from "@/lib/client/operations/keys.ts";
import { controlNames, menuMessages as m } from "@/lib/i18n/operations/field.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";

export function KeysDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslate();
  const keys = useFieldKeys();
  const layout = useLayout();
  const [asking, ask] = useState<Control>();
  const [wasReserved, setReserved] = useState(false);

  useEffect(() => {
    if (!asking) return;
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      event.preventDefault();
      const changed = rebound(keys, asking, event.code);
      setReserved(!changed && event.code !== "Escape");
      if (changed) setKeys(changed);
      ask(undefined);
    };
    // First of all listeners, so that the key does not also do its old job.
    addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [asking, keys]);

  return (
    <Dialog title={t(controlNames.keys)} onClose={onClose}>
      <p role="status" className="text-[13px]">
        {t(wasReserved ? m.keyReserved : m.howToRemap)}
      </p>
      <div className="grid grid-cols-2 gap-1">
        {CONTROLS.map((control) => (
          <Button
            key={control}
            look={control === asking ? "primary" : "plain"}
            onClick={() => ask(control)}
            className="justify-between! text-left!"
          >
            {t(controlNames[control])}{" "}
            <kbd className="font-bold whitespace-nowrap">
              [{control === asking ? "…" : keyName(layout, keys[control])}]
            </kbd>
          </Button>
        ))}
      </div>
      <Button onClick={() => setKeys(DEFAULT_KEYS)}>{t(m.resetKeys)}</Button>
    </Dialog>
  );
}
