/** Requests to the teacher's server. A static site has none, and makes no request. */

const address = document.querySelector<HTMLMetaElement>("meta[name=robochase-work]")?.content;

export const hasServer = address !== undefined;
export const MAX_BYTES = 1_000_000;
/** A browser finishes a request after its tab has closed only if it is under 64 KiB. */
export const MAX_PARTING_BYTES = 60_000;
const TIMEOUT_MS = 15_000;

export interface Answer {
  /** Empty for success, and "unreachable" if the server gave no answer of its own. */
  error: string;
  status: number;
  /** After "slow-down", how long to wait. */
  seconds: number;
  fields: Record<string, unknown>;
}

export interface Options {
  body?: object;
  token?: string;
  /** True if the tab may close before the answer comes. */
  isParting?: boolean;
}

export function bytesOf(body: object): number {
  return new Blob([JSON.stringify(body)]).size;
}

export async function request(method: string, path: string, options: Options): Promise<Answer> {
  const { body, token, isParting } = options;
  try {
    const response = await fetch(`${address}${path}`, {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body ? JSON.stringify(body) : null,
      cache: "no-store",
      keepalive: Boolean(isParting && body && bytesOf(body) <= MAX_PARTING_BYTES),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const fields = Object(await response.json());
    const error = response.ok ? "" : String(fields.error ?? "refused");
    return { error, status: response.status, seconds: Number(fields.seconds) || 0, fields };
  } catch {
    return { error: "unreachable", status: 0, seconds: 0, fields: {} };
  }
}
