import type { ReactNode } from "react";
import { shapeAt } from "@/lib/client/admin/shape.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Change } from "@/lib/game/checks/diff.ts";
import type { Config } from "@/lib/game/config.ts";
import type { Localized } from "@/lib/game/core/locale.ts";
import { publishMessages as m } from "@/lib/i18n/admin-editor.ts";
import { Table } from "../../ui/table.tsx";
import { useWording } from "../form/wording.ts";

interface ChangeTableProps {
  /** Supplies the names of cards and packs. */
  config: Config;
  changes: Change[];
  headings?: [Localized, Localized];
}

export function ChangeTable({ config, changes, headings = [m.before, m.after] }: ChangeTableProps): ReactNode {
  const t = useTranslate();
  const wording = useWording(config);
  return (
    <Table
      label={t(m.changes)}
      rows={changes}
      rowKey={(_, index) => index}
      columns={[
        { title: t(m.field), cell: ({ path }) => wording.place(path) },
        {
          title: t(headings[0]),
          cell: ({ path, before }) => (
            <span className="whitespace-pre-line text-danger-deep">{wording.value(shapeAt(path), before)}</span>
          ),
        },
        {
          title: t(headings[1]),
          cell: ({ path, after }) => (
            <b className="whitespace-pre-line text-success-deep">{wording.value(shapeAt(path), after)}</b>
          ),
        },
      ]}
    />
  );
}
