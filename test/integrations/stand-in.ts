// GitHub's and GitLab's artifact APIs on loopback, as their docs describe them: pages, redirects to storage, and errors.
import http from 'node:http';
import type { AddressInfo } from 'node:net';

export const TOKEN = 'token-of-the-job';

/** Far fewer than GitHub's 100, so that every list has several pages. */
const PAGE_SIZE = 2;

export interface StoredRun {
  id: number;
  workflow_id: number;
  event: string;
  head_sha: string;
  conclusion: string | null;
}

export interface StoredArtifact {
  id: number;
  run: number;
  name: string;
  expired: boolean;
  zip: Uint8Array;
}

type Reply = [status: number, body: object | Uint8Array, headers?: Record<string, string>];

async function listen(answer: (request: http.IncomingMessage) => Reply) {
  const server = http.createServer((request, response) => {
    const [status, body, headers] = answer(request);
    response.writeHead(status, headers).end(body instanceof Uint8Array ? body : JSON.stringify(body));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export class StandIn {
  readonly runs: StoredRun[] = [];
  readonly artifacts: StoredArtifact[] = [];
  /** The replies to the next requests whose path matches. */
  faults: [RegExp, Reply][] = [];
  /** What `compare` answers. */
  mergeBase = '';
  url = '';
  private storage = '';

  static async start() {
    const service = new StandIn();
    service.url = await listen((request) => service.answer(request));
    service.storage = await listen(({ url, headers }) => {
      if (headers.authorization ?? headers['job-token']) return [400, { message: 'The token followed a redirect' }];
      return [200, service.artifacts[Number(url!.slice(1))]!.zip];
    });
    return service;
  }

  upload(run: number, name: string, zip: Uint8Array) {
    if (this.artifacts.some((each) => each.run === run && each.name === name)) return false;
    this.artifacts.push({ id: this.artifacts.length, run, name, expired: false, zip });
    return true;
  }

  private answer({ method, url: path, headers }: http.IncomingMessage): Reply {
    const url = new URL(path!, this.url);
    const fault = this.faults.findIndex(([pattern]) => pattern.test(url.pathname));
    if (fault !== -1) return this.faults.splice(fault, 1)[0]![1];
    if (method !== 'GET') return [403, { message: 'Resource not accessible by integration' }];
    if (headers.authorization === `Bearer ${TOKEN}`) return this.asGithub(url);
    return headers['job-token'] === TOKEN ? this.asGitlab(url) : [401, { message: 'Bad credentials' }];
  }

  private asGithub(url: URL): Reply {
    const route = url.pathname.replace('/repos/shop/shop/', '');
    const id = Number(/\d+/.exec(route));
    switch (route.replace(/\d+/, 'N')) {
      case 'actions/runs/N':
        return [200, this.runs[id]!];
      case 'actions/workflows/N/runs': {
        const runs = this.runs.filter(
          (run) => run.workflow_id === id && run.head_sha === url.searchParams.get('head_sha'),
        );
        return this.page(url, 'workflow_runs', runs.toReversed());
      }
      case 'actions/runs/N/artifacts': {
        const listed = this.artifacts.filter(({ run }) => run === id).map((each) => ({ ...each, zip: undefined }));
        return this.page(url, 'artifacts', listed);
      }
      case 'actions/artifacts/N/zip':
        return this.artifacts[id]!.expired ? [410, { message: 'Artifact has expired' }] : this.redirect(id);
      default:
        if (route.startsWith('compare/')) return [200, { merge_base_commit: { sha: this.mergeBase } }];
        return [404, { message: 'Not Found' }];
    }
  }

  private asGitlab({ pathname, searchParams }: URL): Reply {
    const last = this.artifacts.findLast(({ name }) => name === searchParams.get('job'));
    const isFound = pathname === '/projects/7/jobs/artifacts/main/download' && last && !last.expired;
    return isFound ? this.redirect(last.id) : [404, { message: '404 Not found' }];
  }

  private redirect(id: number): Reply {
    return [302, {}, { location: `${this.storage}/${id}` }];
  }

  private page(url: URL, key: string, all: object[]): Reply {
    const page = Number(url.searchParams.get('page') ?? 1);
    url.searchParams.set('page', String(page + 1));
    const body = { total_count: all.length, [key]: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE) };
    return [200, body, page * PAGE_SIZE < all.length ? { link: `<${url.href}>; rel="next"` } : {}];
  }
}
