import type { ReactNode } from "react";
import { useLanguageChoice, useTranslate } from "@/lib/client/language.ts";
import { LOCALES } from "@/lib/game/kernel/locale.ts";
import { LANGUAGE_NAMES } from "@/lib/i18n/languages.ts";
import { frameMessages as m } from "@/lib/i18n/shell/frame.ts";
import { Choice } from "../ui/choice.tsx";

export function LanguageChoice(): ReactNode {
  const t = useTranslate();
  const [locale, setLocale] = useLanguageChoice();
  return (
    <Choice
      label={t(m.language)}
      options={LOCALES}
      value={locale}
      onChange={setLocale}
      name={(option) => <span lang={option}>{LANGUAGE_NAMES[option]}</span>}
    />
  );
}
