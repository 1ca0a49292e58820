import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { MAX_PICTURE_MEGABYTES, uploadPicture } from "@/lib/client/admin/picture.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { editorMessages as m } from "@/lib/i18n/admin/editor.ts";
import { FormField, type Labelled } from "../../ui/field.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";

export function PictureField({ label, error, onChange }: Labelled & { onChange(hash: string): void }): ReactNode {
  const t = useTranslate();
  const upload = useMutation({ mutationFn: uploadPicture, onSuccess: (hash) => onChange(hash) });
  return (
    <>
      <FormField label={label} error={error} hint={t(m.pictureHint, { megabytes: MAX_PICTURE_MEGABYTES })}>
        {(control) => (
          <input
            {...control}
            type="file"
            accept="image/png,image/jpeg,image/webp"
            className={`${control.className} py-2.5 file:mr-2 file:font-bold`}
            disabled={upload.isPending}
            onChange={({ target }) => target.files?.[0] && upload.mutate(target.files[0])}
          />
        )}
      </FormField>
      <ErrorNotice error={upload.error} />
    </>
  );
}
