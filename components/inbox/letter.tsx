import type { ReactNode } from "react";
import type { MailContents } from "@/lib/contract/mail.ts";
import type { Locale } from "@/lib/game/kernel/locale.ts";

export function LetterText({ letters, language }: Pick<MailContents, "letters"> & { language: Locale }): ReactNode {
  return (
    <div lang={language} className="flex min-w-0 flex-col gap-1">
      <h2 className="text-[15px] font-bold">{letters[language]?.title}</h2>
      <p className="whitespace-pre-line text-body">{letters[language]?.body}</p>
    </div>
  );
}
