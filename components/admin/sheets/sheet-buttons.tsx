import { type ReactNode, useState } from "react";
import type { Draft } from "@/lib/client/admin/draft.ts";
import { useRight } from "@/lib/client/admin/queries.ts";
import { exportSheet } from "@/lib/client/admin/sheets/export-sheet.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { sheetMessages as m } from "@/lib/i18n/admin-sheets.ts";
import { Button } from "../../ui/button.tsx";
import type { Section } from "../editor/sections.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { sheetOf } from "./sheet-of.ts";

/** Safari is still reading the address after the click has returned. */
const KEEP_URL_MS = 60_000;

function download(name: string, csv: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

export function SheetButtons({ draft, section }: { draft: Draft; section: Section }): ReactNode {
  const t = useTranslate();
  const mayEdit = useRight("edit");
  const [importing, setImporting] = useState(false);
  // Banners are planned on their calendar.
  if (section === "banners") return null;
  return (
    <>
      <Button onClick={() => download(`snshero-${section}.csv`, exportSheet(sheetOf(draft.config, section)))}>
        {t(m.export)}
      </Button>
      {mayEdit && <Button onClick={() => setImporting(true)}>{t(m.import)}</Button>}
      {importing && <ImportDialog draft={draft} section={section} onClose={() => setImporting(false)} />}
    </>
  );
}
