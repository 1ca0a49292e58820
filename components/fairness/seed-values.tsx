import type { ReactNode } from "react";

/** Long values to read and copy. One tap selects a whole value. */
export function SeedValues({ values }: { values: [name: string, value: string][] }): ReactNode {
  return (
    <dl className="flex flex-col gap-2">
      {values.map(([name, value]) => (
        <div key={name}>
          <dt className="text-xs text-mute">{name}</dt>
          <dd className="bg-soft px-2 py-1 text-xs break-all whitespace-pre-wrap select-all">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
