import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { ConfigDraft } from "@/lib/client/admin/draft.ts";
import { useRight } from "@/lib/client/admin/queries.ts";
import { exportSheet } from "@/lib/client/admin/sheets/export-sheet.ts";
import { download } from "@/lib/client/download.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { sheetMessages as m } from "@/lib/i18n/admin/sheets.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import type { ConfigSection } from "../editor/sections.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { sheetOf } from "./sheet-of.ts";

export function SheetButtons({ draft, section }: { draft: ConfigDraft; section: ConfigSection }): ReactNode {
  const t = useTranslate();
  const mayEdit = useRight("edit");
  const [importing, setImporting] = useState(false);
  const exporting = useMutation({
    async mutationFn() {
      const { writeWorkbook } = await import("@/lib/client/admin/sheets/write-workbook.ts");
      const workbook = await writeWorkbook(sheetOf(draft.config, section));
      download(`snshero-${section}.xlsx`, workbook, workbook.type);
    },
    networkMode: "always",
  });
  // Banners are planned on their calendar.
  if (section === "banners") return null;
  return (
    <>
      <Button disabled={exporting.isPending} onClick={() => exporting.mutate()}>
        {t(m.exportWorkbook)}
      </Button>
      <Button
        onClick={() => download(`snshero-${section}.csv`, exportSheet(sheetOf(draft.config, section)), "text/csv")}
      >
        {t(m.export)}
      </Button>
      {mayEdit && <Button onClick={() => setImporting(true)}>{t(m.import)}</Button>}
      <ErrorNotice error={exporting.error} />
      {importing && <ImportDialog draft={draft} section={section} onClose={() => setImporting(false)} />}
    </>
  );
}
