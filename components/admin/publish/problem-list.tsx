import type { ReactNode } from "react";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { ConfigProblem, Path } from "@/lib/game/kernel/problem.ts";
import { Link } from "../../ui/link.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { ConfigEntry, ConfigSection } from "../editor/sections.ts";
import { useWording } from "../form/wording.ts";

/** A problem gives a list's entry by position, and staff know it by its id. */
function byId(config: Config, path: Path): Path {
  const [section, index] = path;
  const entry = typeof index === "number" ? (config[section as ConfigSection] as ConfigEntry[])[index] : undefined;
  return entry ? path.with(1, String(entry.id)) : path;
}

export function ProblemList({
  config,
  problems,
  tone = "error",
}: {
  config: Config;
  problems: ConfigProblem[];
  tone?: "error" | "warning";
}): ReactNode {
  const wording = useWording(config);
  return problems.map((problem) => (
    <Notice key={JSON.stringify(problem)} tone={tone}>
      <Link href={`/admin/config/${problem.path[0]}`} className="font-bold underline underline-offset-4">
        {wording.place(byId(config, problem.path))}
      </Link>
      <p>{wording.problem(problem)}</p>
    </Notice>
  ));
}
