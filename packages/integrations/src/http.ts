import { setTimeout as sleep } from 'node:timers/promises';
import { getErrorMessage, TestReceiptError } from '@test-receipt/receipt';

const TRIES = 3;
const LONGEST_WAIT_S = 60;
const TIMEOUT_MS = 120_000;
const MAX_REDIRECTS = 5;

/** A CI service's API. */
export interface Service {
  name: string;
  url: string;
  /** With the token. They go to the service's own origin alone, and never follow a redirect to its storage. */
  headers: Record<string, string>;
  /** What to do about a refusal. */
  nextStep: string;
}

export interface Answer {
  headers: Headers;
  bytes: Buffer;
}

export class ServiceError extends TestReceiptError {
  /** Absent if no answer came, or none that could be read. */
  readonly status: number | undefined;

  constructor({ name, nextStep }: Service, what: string, status?: number) {
    super('cannot-tell', `${name}'s API ${what}.`, nextStep);
    this.status = status;
  }
}

/** Tries again after a lost connection, a fault of the server, and a rate limit that soon ends. */
export async function get(service: Service, url: string): Promise<Answer> {
  for (let tried = 1; ; tried += 1) {
    const answer = await follow(service, new URL(url)).catch((error: Error) => getErrorMessage(error.cause ?? error));
    if (typeof answer !== 'string' && answer.status === 200) return answer;
    const wait = typeof answer === 'string' ? tried : waitAfter(answer, tried);
    if (tried < TRIES && wait <= LONGEST_WAIT_S) await sleep(wait * 1000);
    else if (typeof answer === 'string') throw new ServiceError(service, `gave no answer (${answer})`);
    else throw new ServiceError(service, `answered ${answer.status}${formatReason(answer)}`, answer.status);
  }
}

async function follow(service: Service, first: URL): Promise<Answer & { status: number }> {
  for (let [url, redirects] = [first, 0]; ; redirects += 1) {
    const response = await fetch(url, {
      headers: url.origin === new URL(service.url).origin ? service.headers : {},
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { status, headers } = response;
    const bytes = Buffer.from(await response.arrayBuffer());
    const location = headers.get('location');
    if (!location || status < 300 || status > 399 || redirects === MAX_REDIRECTS) return { status, headers, bytes };
    url = new URL(location, url);
  }
}

function waitAfter({ status, headers }: Answer & { status: number }, tried: number): number {
  const asked = headers.get('retry-after');
  if (asked !== null) return Number(asked);
  return status >= 500 ? tried : Infinity;
}

function formatReason({ bytes }: Answer): string {
  const reason = /"message":\s*"([^"]{1,200})/.exec(bytes.subarray(0, 1000).toString())?.[1];
  return reason ? ` (${reason})` : '';
}
