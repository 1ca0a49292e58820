import { type ReactNode, useEffect, useEffectEvent, useId, useState } from "react";
import { isInputGuarded } from "@/lib/client/input-guard.ts";
import { placeOfKey } from "@/lib/client/keyboard/keyboard.ts";
import { onDigitRow } from "@/lib/client/keyboard/layout.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Field } from "@/lib/game/modes/operations/field/field.ts";
import type { UpgradeChoice, World } from "@/lib/game/modes/operations/field/world.ts";
import { offerMessages as m, reasonTags } from "@/lib/i18n/operations/field.ts";
import { holdModal } from "../../../ui/dialog.tsx";
import { describeChoice } from "../describe.ts";
import { Icon } from "../icons.tsx";

const CACHE_OPENING_MS = 600;

function Cache(): ReactNode {
  return (
    <svg aria-hidden viewBox="-24 -30 48 46" className="mx-auto h-24 short:h-14 stroke-ink" strokeWidth={1.5}>
      <path data-cache-part="glow" d="M-12-2-18-28H18L12-2z" className="fill-warning/40 stroke-none" />
      <path d="M-14-2h28v15h-28z" className="fill-warning" />
      <path d="M-3 1h6v6h-6z" className="fill-canvas" />
      <path data-cache-part="lid" d="M-14-2v-5l3-3h22l3 3v5z" className="fill-warning" />
    </svg>
  );
}

interface OfferProps {
  config: Config;
  field: Field;
  offer: NonNullable<World["offer"]>;
  onChoose(place: number): void;
}

/** It cannot be closed: the game waits for a choice. */
export function OfferDialog({ config, field, offer: { kind, choices }, onChoose }: OfferProps): ReactNode {
  const t = useTranslate();
  const titleId = useId();
  const [isOpen, setOpen] = useState(kind !== "cache");
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const place = ["Digit1", "Digit2", "Digit3"].indexOf(onDigitRow(placeOfKey(event)));
    if (isOpen && !event.repeat && !isInputGuarded() && choices[place]) onChoose(place);
  });
  useEffect(() => {
    const timer = setTimeout(() => setOpen(true), CACHE_OPENING_MS);
    addEventListener("keydown", onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", onKey);
    };
  }, []);

  function card(choice: UpgradeChoice, place: number): ReactNode {
    const { icon, title, level, lines } = describeChoice(config, field, choice, t);
    const tag = choice.kind === "evolution" ? "ready" : choice.reason;
    return (
      <button
        key={`${choice.kind} ${choice.index}`}
        type="button"
        disabled={!isOpen}
        onClick={() => onChoose(place)}
        className="flex items-center gap-3 rounded-sm border border-ink p-3 short:p-2 text-left transition-opacity hover:bg-card md:flex-col md:items-start sideways:flex-col sideways:items-start sideways:gap-1 disabled:opacity-0 in-aria-disabled:enabled:opacity-50"
      >
        <Icon name={icon} className="size-10 text-accent-deep" />
        <span className="flex flex-1 flex-col items-start gap-0.5">
          {tag && <span className="rounded-sm bg-warning px-1.5 text-xs font-bold">{t(reasonTags[tag])}</span>}
          <b>{level ? `${title} Lv.${level}` : title}</b>
          {lines.map((line, index) => (
            <span key={line} className={index === 0 ? "text-[13px]" : "text-xs text-mute"}>
              {line}
            </span>
          ))}
        </span>
        <kbd className="text-xs text-mute pointer-coarse:hidden">[{place + 1}]</kbd>
      </button>
    );
  }

  return (
    <dialog
      ref={holdModal}
      onClose={({ currentTarget }) => currentTarget.showModal()}
      aria-labelledby={titleId}
      className="m-auto w-184 border border-ink bg-canvas p-4 short:max-h-[calc(100dvh-0.75rem)] short:p-2 text-ink outline-none backdrop:bg-ink/40"
    >
      {kind === "cache" && <Cache />}
      <h2 id={titleId} className="mb-3 text-center text-[15px] font-bold uppercase">
        {t(m[kind], { level: field.world.level - field.world.offersDue.filter((due) => due === "level").length })}
      </h2>
      <div className="grid gap-2 md:grid-cols-3 sideways:grid-cols-3">{choices.map(card)}</div>
    </dialog>
  );
}
