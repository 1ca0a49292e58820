import { type ReactNode, useState } from "react";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { LOCALES, type Locale } from "@/lib/game/core/locale.ts";
import { problemMessages } from "@/lib/i18n/admin-editor.ts";
import { mailMessages as m } from "@/lib/i18n/admin-mail.ts";
import { LANGUAGE_NAMES } from "@/lib/i18n/translate.ts";
import type { Written } from "@/lib/i18n/written.ts";
import { type Letter, MAX_BODY_LENGTH, MAX_TITLE_LENGTH } from "@/lib/server/contract/mail.ts";
import { Choice } from "../../ui/choice.tsx";
import { Field, type Labelled, TextField } from "../../ui/field.tsx";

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
  const counted = ({ length }: string, max: number, note = ""): Pick<Labelled, "hint" | "error"> => ({
    hint: `${length} / ${max} ${note}`,
    error: length > max ? t(problemMessages.too_long, { max }) : undefined,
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
        {...counted(letter.title, MAX_TITLE_LENGTH)}
        value={letter.title}
        onChange={({ target }) => edit({ ...letter, title: target.value })}
      />
      <Field label={t(m.body)} {...counted(letter.body, MAX_BODY_LENGTH, t(m.oneLanguage))}>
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
      </Field>
    </>
  );
}
