import { type ReactNode, useState } from "react";
import type { Draft } from "@/lib/client/admin/draft.ts";
import { useRight } from "@/lib/client/admin/queries.ts";
import { exportSheet } from "@/lib/client/admin/sheets/export-sheet.ts";
import { download } from "@/lib/client/download.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { sheetMessages as m } from "@/lib/i18n/admin-sheets.ts";
import { Button } from "../../ui/button.tsx";
import type { Section } from "../editor/sections.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { sheetOf } from "./sheet-of.ts";

export function SheetButtons({ draft, section }: { draft: Draft; section: Section }): ReactNode {
  const t = useTranslate();
  const mayEdit = useRight("edit");
  const [importing, setImporting] = useState(false);
  // Banners are planned on their calendar.
  if (section === "banners") return null;
  return (
    <>
      <Button
        onClick={() => download(`snshero-${section}.csv`, exportSheet(sheetOf(draft.config, section)), "text/csv")}
      >
        {t(m.export)}
      </Button>
      {mayEdit && <Button onClick={() => setImporting(true)}>{t(m.import)}</Button>}
      {importing && <ImportDialog draft={draft} section={section} onClose={() => setImporting(false)} />}
    </>
  );
}
