import { setTimeout as sleep } from 'node:timers/promises';
import { getErrorMessage, TestReceiptError } from '@test-receipt/receipt';
import type { Dispatcher, Headers } from 'undici';
import * as v from 'valibot';

const TRIES = 3;
const LONGEST_WAIT_S = 60;
const TIMEOUT_MS = 120_000;
const MAX_REDIRECTS = 5;
const NOT_FOUND = 404;
const AFTER_RATE_LIMIT = 'Its rate limit is used up. Run the job again later.';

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
  status: number;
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

/** For `catch`, where "not found" is an answer. */
export function ignoreNotFound(error: unknown): undefined {
  if (error instanceof ServiceError && error.status === NOT_FOUND) return undefined;
  throw error;
}

export async function getJson<Body>(service: Service, url: string, schema: v.GenericSchema<Body>): Promise<Body> {
  return parseAnswer(service, await get(service, url), schema);
}

/** Every page of a list. Both services name the next one in a `Link` header. */
export async function getPages<Body>(service: Service, url: string, schema: v.GenericSchema<Body>): Promise<Body[]> {
  const pages: Body[] = [];
  let next: string | undefined = `${url}${url.includes('?') ? '&' : '?'}per_page=100`;
  while (next) {
    const answer = await get(service, next);
    pages.push(parseAnswer(service, answer, schema));
    next = /<([^>]+)>;\s*rel="next"/.exec(answer.headers.get('link') ?? '')?.[1];
  }
  return pages;
}

function parseAnswer<Body>(service: Service, { bytes }: Answer, schema: v.GenericSchema<Body>): Body {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), bytes.toString());
  if (!parsed.success) throw new ServiceError(service, 'gave an answer of an unknown form');
  return parsed.output;
}

/** Tries again after a lost connection, a fault of the server, and a rate limit that soon ends. */
export async function get(service: Service, url: string): Promise<Answer> {
  for (let tried = 1; ; tried += 1) {
    const answer = await follow(service, new URL(url)).catch((error: Error) => getErrorMessage(error.cause ?? error));
    if (typeof answer !== 'string' && answer.status === 200) return answer;
    const wait = typeof answer === 'string' || answer.status >= 500 ? tried : readRateLimit(answer);
    if (tried === TRIES || wait === undefined || wait > LONGEST_WAIT_S) throw explainFailure(service, answer);
    await sleep(wait * 1000);
  }
}

function explainFailure(service: Service, answer: Answer | string): ServiceError {
  if (typeof answer === 'string') {
    const nextStep = 'Run the job again. If the runner needs a proxy, name it in https_proxy.';
    return new ServiceError({ ...service, nextStep }, `gave no answer (${answer})`);
  }
  const nextStep = readRateLimit(answer) === undefined ? service.nextStep : AFTER_RATE_LIMIT;
  return new ServiceError({ ...service, nextStep }, `answered ${answer.status}${formatReason(answer)}`, answer.status);
}

async function follow(service: Service, first: URL): Promise<Answer> {
  const { fetch, Agent, EnvHttpProxyAgent } = await import('undici');
  // The agent for proxies prints a warning that it is experimental, so only those who need it get it.
  const hasProxy = Object.entries(process.env).some(([name, value]) => value && /^https?_proxy$/i.test(name));
  const dispatcher: Dispatcher = hasProxy ? new EnvHttpProxyAgent() : new Agent();
  try {
    for (let [url, redirects] = [first, 0]; ; redirects += 1) {
      const response = await fetch(url, {
        dispatcher,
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
  } finally {
    await dispatcher.destroy();
  }
}

/** The seconds until a rate limit ends. Undefined for any other answer. */
function readRateLimit(answer: Answer): number | undefined {
  const { status, headers } = answer;
  if (status !== 403 && status !== 429) return undefined;
  const asked = headers.get('retry-after') ?? '';
  if (/^\d+$/.test(asked)) return Number(asked);
  const reset = Number(headers.get('x-ratelimit-reset'));
  if (headers.get('x-ratelimit-remaining') === '0' && reset) return Math.max(0, reset + 1 - Date.now() / 1000);
  // GitHub asks for a minute after a secondary limit that names no time.
  return status === 429 || formatReason(answer).includes('rate limit') ? LONGEST_WAIT_S : undefined;
}

function formatReason({ bytes }: Answer): string {
  const reason = /"message":\s*"([^"]{1,200})/.exec(bytes.subarray(0, 1000).toString())?.[1];
  return reason ? ` (${reason})` : '';
}
