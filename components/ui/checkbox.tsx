import type { ReactNode } from "react";
import type { Labelled } from "./field.tsx";

export function Checkbox({
  label,
  hint,
  error,
  checked,
  onChange,
}: Labelled & { checked: boolean; onChange(checked: boolean): void }): ReactNode {
  return (
    <div>
      <label className="flex min-h-11 items-center gap-2 text-[13px] font-medium">
        <input
          type="checkbox"
          checked={checked}
          aria-invalid={Boolean(error)}
          onChange={({ target }) => onChange(target.checked)}
          className="size-5 shrink-0 accent-ink"
        />
        {label}
      </label>
      <p className={`text-xs empty:hidden ${error ? "text-danger-deep" : "text-mute"}`}>{error ?? hint}</p>
    </div>
  );
}
