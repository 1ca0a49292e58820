import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { frameMessages } from "@/lib/i18n/frame.ts";
import { routineMessages as m } from "@/lib/i18n/routine.ts";
import { ButtonLink } from "../ui/button.tsx";
import { Marker } from "../ui/panel.tsx";

/** A new mode adds a line here. */
const MODES = [
  { href: "/deck", marker: "=", name: frameMessages.deck },
  { href: "/shop", marker: "$", name: frameMessages.shop },
  { href: "/collection", marker: "@", name: m.collection },
  { href: "/workshop", marker: "&", name: m.workshop },
  { href: "/hero", marker: "^", name: m.heroCare },
  { href: "/odds", marker: "%", name: frameMessages.odds },
];

export function Shortcuts(): ReactNode {
  const t = useTranslate();
  return (
    <ul aria-label={t(m.shortcuts)} className="grid grid-cols-3 gap-2 md:grid-cols-6">
      {MODES.map(({ href, marker, name }) => (
        <li key={href} className="grid">
          <ButtonLink href={href} className="h-13 px-1! uppercase max-lg:flex-col">
            <Marker>{marker}</Marker>
            {t(name)}
          </ButtonLink>
        </li>
      ))}
    </ul>
  );
}
