import { type EmailDriver, type EmailMessage, SmtpEmailDriver } from "@supabase/lite";
import type { Settings } from "../settings.ts";

const consoleDriver: EmailDriver = {
  async send({ to, subject, text }: EmailMessage): Promise<void> {
    console.log(`\nMail for ${to} (set SMTP_HOST to send it instead)\n  ${subject}\n  ${text}\n`);
  },
};

function deliveryFor({ SMTP_HOST, SMTP_PORT, SMTP_USER, SMTP_PASS, SMTP_FROM }: Settings): EmailDriver {
  if (!SMTP_HOST || !SMTP_FROM) return consoleDriver;
  return new SmtpEmailDriver({ host: SMTP_HOST, port: SMTP_PORT, user: SMTP_USER, pass: SMTP_PASS, from: SMTP_FROM });
}

export function mailDriver(settings: Settings): EmailDriver {
  const delivery = deliveryFor(settings);
  return {
    // Lite's plain text ignores our template and holds a link that cannot sign a PKCE client in. Use the template's.
    send: (message) =>
      delivery.send({ ...message, text: /href="([^"]+)"/.exec(message.html ?? "")?.[1] ?? message.text }),
  };
}
