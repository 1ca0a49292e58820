import { type ReactNode, useState } from "react";
import type { ConfigDraft } from "@/lib/client/admin/draft.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { diff } from "@/lib/game/publishing/diff.ts";
import { editorMessages as m } from "@/lib/i18n/admin/editor.ts";
import { Notice } from "../../ui/notice.tsx";
import { useLeaveGuard } from "../shell/use-leave-guard.ts";
import { PartForm } from "./part-form.tsx";
import type { ConfigSection } from "./sections.ts";

/** A section that is one form. */
export function SettingsEditor({ draft, section }: { draft: ConfigDraft; section: ConfigSection }): ReactNode {
  const t = useTranslate();
  // Remembering what the edit began from keeps it from undoing a publish that arrives while staff type.
  const [edit, setEdit] = useState<{ from: unknown; value: unknown }>();
  const [saved, setSaved] = useState(false);
  const { from, value } = edit ?? { from: draft.config[section], value: draft.config[section] };
  useLeaveGuard(edit !== undefined);

  function finish(): void {
    setEdit(undefined);
    setSaved(true);
  }

  return (
    <div className="max-w-4xl">
      <PartForm
        draft={draft}
        path={[section]}
        value={value}
        onChange={(next) => setEdit({ from, value: next })}
        candidate={{ ...draft.config, [section]: value }}
        changesIn={(config) => diff(from, config[section], [section])}
        idIsFixed
        onSaved={finish}
        notice={saved && !edit && <Notice tone="success">{t(m.saved)}</Notice>}
      />
    </div>
  );
}
