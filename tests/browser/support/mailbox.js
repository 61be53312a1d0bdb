// A real SMTP server on a free port of loopback. Python's aiosmtpd takes the mail, and its email package decodes it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { expect, test as base } from "./fixtures.js";

/** Debian's packages are for Debian's Python, which need not be the first on the PATH. */
const PYTHON = process.env.PYTHON || "/usr/bin/python3";

/** Prints its port, then a line of JSON for each mail. It ends with its input, so it cannot outlive the tests. */
const PROGRAM = `
import asyncio, base64, email, email.policy, json, sys
from aiosmtpd.smtp import SMTP

class Printer:
    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        mail = {part: message.get_body([part]).get_content() for part in ("plain", "html")}
        for part in filter(lambda part: part["Content-ID"], message.walk()):
            picture = f"data:{part.get_content_type()};base64,{base64.b64encode(part.get_content()).decode()}"
            mail["html"] = mail["html"].replace("cid:" + part["Content-ID"].strip("<>"), picture)
        mail["subject"] = message["Subject"]
        mail["attachments"] = [part.get_content_type() for part in message.iter_attachments()]
        for recipient in envelope.rcpt_tos:
            print(json.dumps({"to": recipient, **mail}), flush=True)
        return "250 OK"

async def main():
    server = await asyncio.get_running_loop().create_server(lambda: SMTP(Printer(), hostname="localhost"), "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await asyncio.to_thread(sys.stdin.read)

asyncio.run(main())
`;

export class Mailbox {
  /** Each mail's `to` (from the envelope), `subject`, `plain`, `html` and the types of its `attachments`. */
  #mails = [];
  #port;
  #process;
  #closed;

  async start() {
    this.#process = spawn(PYTHON, ["-c", PROGRAM], { stdio: ["pipe", "pipe", "inherit"] });
    await once(this.#process, "spawn");
    this.#closed = once(this.#process, "close");
    const lines = createInterface(this.#process.stdout);
    await Promise.race([once(lines, "line").then(([port]) => (this.#port = port)), this.#closed]);
    if (!this.#port) throw new Error("No mail server. Install python3-aiosmtpd, or set PYTHON to one with aiosmtpd.");
    lines.on("line", (line) => this.#mails.push(JSON.parse(line)));
  }

  /** The lines of headcount.toml that lead here. They go before any table. */
  get settings() {
    return `smtp_url = "smtp://127.0.0.1:${this.#port}"\nmail_from = "events@example.org"\n`;
  }

  /** Who has had a mail with these words in it so far, sorted, and once for each mail. */
  recipients(words) {
    return this.#saying(words)
      .map(({ to }) => to)
      .sort();
  }

  /** Waits for a mail to this address with these words in it. */
  async receive(address, words) {
    await expect.poll(() => this.recipients(words), `mail that says “${words}”`).toContain(address);
    return this.#saying(words).findLast(({ to }) => to === address);
  }

  async stop() {
    if (this.#closed) this.#process.kill("SIGKILL");
    await this.#closed;
  }

  #saying(words) {
    return this.#mails.filter(({ subject, plain }) => `${subject}\n${plain}`.includes(words));
  }
}

/** For tests whose server has mail. */
export const test = base.extend({
  // Playwright reads a fixture's needs from this pattern.
  // eslint-disable-next-line no-empty-pattern
  mailbox: async ({}, use) => {
    const mailbox = new Mailbox();
    try {
      await mailbox.start();
      await use(mailbox);
    } finally {
      await mailbox.stop();
    }
  },
  settings: ({ mailbox, settings }, use) => use(mailbox.settings + settings),
});

/** Reads a mail in the browser and clicks one of its links, which the text part must have too. */
export async function follow(page, mail, name) {
  await page.goto("about:blank");
  await page.setContent(mail.html);
  const link = page.getByRole("link", { name, exact: true });
  expect(mail.plain).toContain(await link.getAttribute("href"));
  await link.click();
  await page.waitForURL(/^http/);
}
