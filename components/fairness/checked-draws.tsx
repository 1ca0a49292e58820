import { type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { DrawFault, Verdict } from "@/lib/game/publishing/odds/verify.ts";
import { drawFaultMessages, fairnessMessages as m } from "@/lib/i18n/fairness/messages.ts";
import { Button } from "../ui/button.tsx";
import { DataTable } from "../ui/data-table.tsx";
import { Marker } from "../ui/panel.tsx";
import { DrawnCard } from "./drawn-card.tsx";
import { RolledResult } from "./rolled-result.tsx";

const FIRST_ROWS = 10;
const MORE_ROWS = 100;

interface Row {
  nonce: number;
  faults: DrawFault[];
  logged: ReactNode;
  recomputed: ReactNode;
  pity?: { logged: number; due: number };
}

function Finding({ faults, recomputed, pity }: Row): ReactNode {
  const t = useTranslate();
  if (faults.length === 0) {
    return (
      <span className="whitespace-nowrap text-success-deep">
        <Marker /> {t(m.matches)}
      </span>
    );
  }
  return (
    <ul className="text-danger-deep">
      {faults.map((fault) => (
        <li key={fault}>
          <Marker>x</Marker> {t(drawFaultMessages[fault], pity)} {fault === "result" && recomputed}
        </li>
      ))}
    </ul>
  );
}

/** Those that do not match come first. */
function CheckedRows({ label, title, rows }: { label: string; title: string; rows: Row[] }): ReactNode {
  const t = useTranslate();
  const [shown, setShown] = useState(FIRST_ROWS);
  if (rows.length === 0) return null;
  const ordered = rows.toSorted((a, b) => Math.sign(b.faults.length) - Math.sign(a.faults.length));
  return (
    <>
      <DataTable
        label={label}
        rows={ordered.slice(0, shown)}
        rowKey={(_, index) => index}
        columns={[
          { title: t(m.nonce), cell: ({ nonce }) => nonce },
          { title, cell: ({ logged }) => logged },
          { title: t(m.recomputed), cell: (row) => <Finding {...row} /> },
        ]}
      />
      {shown < rows.length && <Button onClick={() => setShown(shown + MORE_ROWS)}>{t(m.showMore)}</Button>}
    </>
  );
}

export function CheckedDraws({ config, verdict }: { config: Config; verdict: Verdict }): ReactNode {
  const t = useTranslate();
  const draws = verdict.draws.map(
    ({ logged, recomputed, faults }): Row => ({
      nonce: logged.nonce,
      faults,
      logged: <DrawnCard config={config} draw={logged} />,
      recomputed: recomputed && <DrawnCard config={config} draw={recomputed} />,
      pity: { logged: logged.pityBefore, due: recomputed?.pityBefore ?? 0 },
    }),
  );
  const chances = verdict.chances.map(
    ({ logged, recomputed, faults }): Row => ({
      nonce: logged.nonce,
      faults,
      logged: <RolledResult config={config} roll={logged} />,
      recomputed: recomputed && <RolledResult config={config} roll={{ ...logged, ...recomputed }} />,
    }),
  );
  return (
    <>
      <CheckedRows label={t(m.recomputed)} title={t(m.logged)} rows={draws} />
      <CheckedRows label={t(m.checkedChances)} title={t(m.chances)} rows={chances} />
    </>
  );
}
