import type { TableGroup } from "./group.ts";

export const liveOpsTables: TableGroup = {
  ownRows: { "public.staff": "user_id" },
  sharedByServer: ["private.config_versions", "private.withdrawn_versions", "private.pictures"],
  appendOnly: ["public.audit_log", "private.config_versions", "private.withdrawn_versions", "private.pictures"],
  async fill(host, owner) {
    await host.rows(
      "insert into private.config_versions select 2, hash, content, '', null, now(), now() from private.config_versions",
    );
    await host.rows(
      "insert into private.withdrawn_versions values (2, 'cancelled'); insert into private.pictures values ('', '')",
    );
    await owner.call("/admin/draft", { method: "PUT", body: { revision: 0, changes: [] } });
  },
};
