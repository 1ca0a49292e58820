import { type ReactNode, useState } from "react";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { textError } from "@/lib/client/text-error.ts";
import { LETTER_BODY, LETTER_TITLE, type Letter } from "@/lib/contract/mail.ts";
import { LOCALES, type Locale } from "@/lib/game/kernel/locale.ts";
import { seenLength, type TextRule } from "@/lib/game/kernel/typed-text.ts";
import { mailMessages as m } from "@/lib/i18n/admin/mail.ts";
import { LANGUAGE_NAMES } from "@/lib/i18n/languages.ts";
import type { Written } from "@/lib/i18n/written.ts";
import { Choice } from "../../ui/choice.tsx";
import { FormField, type Labelled, TextField } from "../../ui/field.tsx";

interface LetterFieldsProps {
  /** Holds only the languages in which something is typed. */
  letters: Written<Letter>;
  onChange(letters: Written<Letter>): void;
}

export function LetterFields({ letters, onChange }: LetterFieldsProps): ReactNode {
  const t = useTranslate();
  const [language, setLanguage] = useState(useLocale());
  const { [language]: letter = { title: "", body: "" }, ...others } = letters;
  const edit = (edited: Letter): void =>
    onChange(edited.title || edited.body ? { ...others, [language]: edited } : others);
  // Not `maxLength`, which would cut pasted text without a word.
  const counted = (text: string, rule: TextRule, note = ""): Pick<Labelled, "hint" | "error"> => ({
    hint: `${seenLength(text)} / ${rule.max} ${note}`,
    error: textError(text, rule, t),
  });
  return (
    <>
      <Choice<Locale>
        label={t(m.language)}
        options={LOCALES}
        value={language}
        onChange={setLanguage}
        name={(locale) => `${LANGUAGE_NAMES[locale]}${letters[locale] ? " ✓" : ""}`}
      />
      <TextField
        label={t(m.title)}
        lang={language}
        {...counted(letter.title, LETTER_TITLE)}
        value={letter.title}
        onChange={({ target }) => edit({ ...letter, title: target.value })}
      />
      <FormField label={t(m.body)} {...counted(letter.body, LETTER_BODY, t(m.oneLanguage))}>
        {({ className, ...control }) => (
          <textarea
            {...control}
            className={`${className} py-2`}
            lang={language}
            rows={6}
            value={letter.body}
            onChange={({ target }) => edit({ ...letter, body: target.value })}
          />
        )}
      </FormField>
    </>
  );
}
