// A client that is no browser, at a loopback address of its own.

import { request } from "node:http";

/** Resolves to the status. */
export function send(url, { from, headers = {}, fields }) {
  const form = fields && { "Content-Type": "application/x-www-form-urlencoded" };
  const options = {
    method: fields ? "POST" : "GET",
    localAddress: from,
    agent: false,
    headers: { Accept: "application/json", ...form, ...headers },
  };
  return new Promise((resolve, reject) => {
    request(url, options, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end(fields && `${new URLSearchParams(fields)}`);
  });
}
