import { type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/config.ts";
import type { CheckedDraw } from "@/lib/game/fairness/verify.ts";
import { drawFaultMessages, fairnessMessages as m } from "@/lib/i18n/fairness.ts";
import { Button } from "../ui/button.tsx";
import { Marker } from "../ui/panel.tsx";
import { Table } from "../ui/table.tsx";
import { DrawnCard } from "./drawn-card.tsx";

const FIRST_ROWS = 10;
const MORE_ROWS = 100;

function Finding({ config, draw: { logged, recomputed, faults } }: { config: Config; draw: CheckedDraw }): ReactNode {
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
          <Marker>x</Marker>{" "}
          {t(drawFaultMessages[fault], { logged: logged.pityBefore, due: recomputed?.pityBefore ?? 0 })}{" "}
          {fault === "result" && recomputed && <DrawnCard config={config} draw={recomputed} />}
        </li>
      ))}
    </ul>
  );
}

/** Those that do not match come first. */
export function CheckedDraws({ config, draws }: { config: Config; draws: CheckedDraw[] }): ReactNode {
  const t = useTranslate();
  const [shown, setShown] = useState(FIRST_ROWS);
  const ordered = draws.toSorted((a, b) => Math.sign(b.faults.length) - Math.sign(a.faults.length));
  return (
    <>
      <Table
        label={t(m.recomputed)}
        rows={ordered.slice(0, shown)}
        rowKey={(_, index) => index}
        columns={[
          { title: t(m.nonce), cell: ({ logged }) => logged.nonce },
          { title: t(m.logged), cell: ({ logged }) => <DrawnCard config={config} draw={logged} /> },
          { title: t(m.recomputed), cell: (draw) => <Finding config={config} draw={draw} /> },
        ]}
      />
      {shown < draws.length && <Button onClick={() => setShown(shown + MORE_ROWS)}>{t(m.showMore)}</Button>}
    </>
  );
}
