// Requests under the page's own path.

/** The server has understood, and said no. Any other failure is worth another try. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
    this.locksOut = [401, 403, 404].includes(status);
  }
}

/** A dead Wi-Fi often drops requests without failing them. */
const PATIENCE = 8000;

/**
 * @param {string} path
 * @param {BodyInit} [body]
 * @param {AbortController} [stop]
 */
export async function call(path, body, stop = new AbortController()) {
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  try {
    const request = { method: body ? "POST" : "GET", headers: { Accept: "application/json" }, body, signal: stop.signal };
    const response = await fetch(`${location.pathname}/${path}`, request);
    // A proxy's or a hotel's page fails here, and so counts as no connection.
    const answer = await response.json();
    if (response.ok) return answer;
    const isFinal = response.status < 500 && ![408, 429].includes(response.status);
    throw isFinal ? new Refusal(response.status, answer.error) : new Error(answer.error);
  } finally {
    clearTimeout(timer);
  }
}
