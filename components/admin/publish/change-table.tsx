import type { ReactNode } from "react";
import { narrow } from "@/lib/client/admin/narrow.ts";
import { shapeAt } from "@/lib/client/admin/shape.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import type { Path } from "@/lib/game/kernel/problem.ts";
import type { Change } from "@/lib/game/publishing/diff.ts";
import { valueAt } from "@/lib/game/publishing/merge.ts";
import { publishMessages as m } from "@/lib/i18n/admin/editor.ts";
import { artStyle } from "../../cards/looks.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { useWording } from "../form/wording.ts";

function Picture({ path, value }: { path: Path; value: unknown }): ReactNode {
  const hash = valueAt(value, path.at(-1) === "picture" ? [] : ["picture"]);
  return typeof hash === "string" && <span className="block size-16 border" style={artStyle(0, hash)} />;
}

interface ChangeTableProps {
  /** Supplies the names of cards and packs. */
  config: Config;
  changes: Change[];
  headings?: [Localized, Localized];
}

export function ChangeTable({ config, changes, headings = [m.before, m.after] }: ChangeTableProps): ReactNode {
  const t = useTranslate();
  const wording = useWording(config, "all");
  return (
    <DataTable
      label={t(m.changes)}
      rows={changes.flatMap(narrow)}
      rowKey={(_, index) => index}
      columns={[
        { title: t(m.field), cell: ({ path }) => wording.place(path) },
        {
          title: t(headings[0]),
          cell: ({ path, before }) => (
            <span className="whitespace-pre-line text-danger-deep">
              {wording.value(shapeAt(path), before)}
              <Picture path={path} value={before} />
            </span>
          ),
        },
        {
          title: t(headings[1]),
          cell: ({ path, after }) => (
            <b className="whitespace-pre-line text-success-deep">
              {wording.value(shapeAt(path), after)}
              <Picture path={path} value={after} />
            </b>
          ),
        },
      ]}
    />
  );
}
