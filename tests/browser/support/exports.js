// Downloads an export as a host would, and reads it with parsers that the server does not share.

import { readFile } from "node:fs/promises";

import { parse } from "csv-parse/sync";
import { readSheet } from "read-excel-file/node";

export async function download(link) {
  const [file] = await Promise.all([link.page().waitForEvent("download"), link.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** The rows of a CSV or XLSX file, each as text by column heading. */
export async function rowsOf({ name, bytes }) {
  const [headings, ...rows] = name.endsWith(".xlsx") ? await readSheet(bytes) : parse(bytes, { bom: true });
  return rows.map((row) => Object.fromEntries(headings.map((heading, at) => [heading, String(row[at] ?? "")])));
}
