// GitHub's and GitLab's APIs on loopback, as their docs describe them: pages, redirects to storage, scopes and errors.
import http from 'node:http';
import type { AddressInfo } from 'node:net';

export const TOKEN = 'token-of-the-job';
/** A project access token of GitLab, with the scope read_api. */
export const ACCESS_TOKEN = 'token-that-reads-the-api';

/** Far fewer than the services' 100, so that every list has several pages. */
const PAGE_SIZE = 2;
/** Artifacts count down from here, since GitHub's ids do not always rise with time. */
const FIRST_ARTIFACT_ID = 9000;

export interface StoredRun {
  id: number;
  workflow_id: number;
  event: string;
  head_sha: string;
  conclusion: string | null;
  created_at: string;
}

export interface StoredArtifact {
  id: number;
  run: number;
  name: string;
  expired: boolean;
  zip: Uint8Array;
}

/** With the role on GitHub and the access level on GitLab. `sam` is no member. */
const USERS = {
  ann: { id: 1, permission: 'admin', access_level: 50 },
  bob: { id: 2, permission: 'write', access_level: 30 },
  eve: { id: 3, permission: 'read', access_level: 20 },
  sam: { id: 4, permission: undefined, access_level: undefined },
  robot: { id: 5, permission: 'write', access_level: 40 },
};
export type User = keyof typeof USERS;
export type ReviewState = 'APPROVED' | 'CHANGES_REQUESTED' | 'COMMENTED' | 'DISMISSED' | 'PENDING';

/** Pull request or merge request 12, which `ann` opened. */
class ChangeRequest {
  readonly pushes: { commit: string; at: string }[] = [];
  readonly reviews: { user: User; state: ReviewState; commit: string; at: string }[] = [];
  isMerged = false;

  get tip() {
    return this.pushes.at(-1)!.commit;
  }
}

type Reply = [status: number, body: object | Uint8Array, headers?: Record<string, string>];

export async function listen(server: http.Server) {
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export function serve(answer: (request: http.IncomingMessage, body: Buffer) => Reply) {
  const server = http.createServer((request, response) => {
    const chunks: Buffer[] = [];
    request.on('data', (chunk: Buffer) => chunks.push(chunk));
    request.on('end', () => {
      const [status, body, headers] = answer(request, Buffer.concat(chunks));
      response.writeHead(status, headers).end(body instanceof Uint8Array ? body : JSON.stringify(body));
    });
  });
  return listen(server);
}

const toGithubUser = (login: User) => ({ id: USERS[login].id, login, type: login === 'robot' ? 'Bot' : 'User' });
const toGitlabUser = (username: User) => ({ id: USERS[username].id, username });

export class StandIn {
  runs: StoredRun[] = [];
  readonly artifacts: StoredArtifact[] = [];
  readonly request = new ChangeRequest();
  /** The replies to the next requests whose path matches. */
  faults: [RegExp, Reply][] = [];
  /** What `compare` answers. */
  mergeBase = '';
  /** On the Free tier a job's token gets no artifact. Older releases do not say when an approval was given. */
  gitlab = { tier: 'premium', datesApprovals: true };
  url = '';
  private storage = '';
  private minutes = 0;

  static async start() {
    const service = new StandIn();
    service.url = await serve((request) => service.answer(request));
    service.storage = await serve(({ url, headers }) => {
      const token = headers.authorization ?? headers['job-token'] ?? headers['private-token'];
      if (token) return [400, { message: 'The token followed a redirect' }];
      return [200, service.findArtifact(Number(url!.slice(1))).zip];
    });
    return service;
  }

  /** The time of the next thing that happens. */
  private tick() {
    return new Date(Date.UTC(2026, 0, 1, 0, ++this.minutes)).toISOString();
  }

  addRun(event: string, commit: string): StoredRun {
    const created_at = this.tick();
    const run = { id: this.minutes, workflow_id: 9, event, head_sha: commit, conclusion: 'success', created_at };
    this.runs.push(run);
    return run;
  }

  /** Gives the run that the push starts. */
  pushToRequest(commit: string) {
    this.request.pushes.push({ commit, at: this.tick() });
    return this.addRun('pull_request', commit);
  }

  review(user: User, state: ReviewState = 'APPROVED') {
    this.request.reviews.push({ user, state, commit: this.request.tip, at: this.tick() });
  }

  describePullRequest() {
    const merged_at = this.request.isMerged ? this.tick() : null;
    return { number: 12, user: toGithubUser('ann'), head: { sha: this.request.tip }, merged_at };
  }

  upload(run: number, name: string, zip: Uint8Array) {
    if (this.artifacts.some((each) => each.run === run && each.name === name)) return false;
    this.artifacts.push({ id: FIRST_ARTIFACT_ID - this.artifacts.length, run, name, expired: false, zip });
    return true;
  }

  private findArtifact(id: number) {
    return this.artifacts.find((each) => each.id === id)!;
  }

  private answer({ method, url: path, headers }: http.IncomingMessage): Reply {
    const url = new URL(path!, this.url);
    const fault = this.faults.findIndex(([pattern]) => pattern.test(url.pathname));
    if (fault !== -1) return this.faults.splice(fault, 1)[0]![1];
    if (method !== 'GET') return [403, { message: 'Resource not accessible by integration' }];
    if (headers.authorization === `Bearer ${TOKEN}`) return this.asGithub(url);
    if (headers['private-token'] === ACCESS_TOKEN) return this.asGitlab(url);
    if (headers['job-token'] !== TOKEN || !url.pathname.includes('/jobs/artifacts/'))
      return [401, { message: '401 Unauthorized' }];
    return this.gitlab.tier === 'free' ? [404, { message: '404 Project Not Found' }] : this.asGitlab(url);
  }

  private asGithub(url: URL): Reply {
    const route = url.pathname.replace('/repos/shop/shop/', '');
    const [, key = ''] = /\/(\d+|[0-9a-f]{40}|\w+(?=\/permission))(?=\/|$)/.exec(route) ?? [];
    const id = Number(key);
    const runs = this.runs.filter((run) => run.head_sha === url.searchParams.get('head_sha')).toReversed();
    switch (key ? route.replace(key, 'N') : route) {
      case 'actions/runs':
      case 'actions/workflows/N/runs':
        return this.page(url, runs, 'workflow_runs');
      case 'actions/runs/N':
        return [200, this.runs.find((run) => run.id === id)!];
      case 'actions/runs/N/artifacts': {
        const listed = this.artifacts.filter(({ run }) => run === id).map((each) => ({ ...each, zip: undefined }));
        return this.page(url, listed, 'artifacts');
      }
      case 'actions/artifacts/N/zip':
        return this.findArtifact(id).expired ? [410, { message: 'Artifact has expired' }] : this.redirect(id);
      case 'commits':
        return [200, [{ sha: url.searchParams.get('sha') }]];
      case 'commits/N/pulls':
        return [200, this.request.isMerged || key === this.request.tip ? [this.describePullRequest()] : []];
      case 'pulls/N':
        return id === 12 ? [200, this.describePullRequest()] : [404, { message: 'Not Found' }];
      case 'pulls/N/reviews': {
        const reviews = this.request.reviews.map(({ user, state, commit, at }) => {
          return {
            user: toGithubUser(user),
            state,
            commit_id: commit,
            submitted_at: state === 'PENDING' ? undefined : at,
          };
        });
        return this.page(url, reviews);
      }
      case 'collaborators/N/permission': {
        const { permission } = USERS[key as User];
        return permission ? [200, { permission }] : [404, { message: 'Not Found' }];
      }
      default:
        if (route.startsWith('compare/')) return [200, { merge_base_commit: { sha: this.mergeBase } }];
        return [404, { message: 'Not Found' }];
    }
  }

  private asGitlab(url: URL): Reply {
    const route = url.pathname.replace('/projects/7/', '').replace(/[0-9a-f]{40}/, 'SHA');
    const { reviews, pushes, isMerged } = this.request;
    const describeRequest = () => {
      return { iid: 12, author: toGitlabUser('ann'), sha: this.request.tip, state: isMerged ? 'merged' : 'opened' };
    };
    switch (route) {
      case 'jobs/artifacts/main/download': {
        const last = this.artifacts.findLast(({ name }) => name === url.searchParams.get('job'));
        return last && !last.expired ? this.redirect(last.id) : [404, { message: '404 Not found' }];
      }
      case 'repository/commits':
        return [200, [{ id: url.searchParams.get('ref_name') }]];
      case 'repository/commits/SHA/merge_requests':
        return [200, isMerged ? [describeRequest()] : []];
      case 'merge_requests/12':
        return [200, describeRequest()];
      case 'merge_requests/12/versions':
        return this.page(
          url,
          pushes.map(({ commit, at }) => ({ head_commit_sha: commit, created_at: at })).toReversed(),
        );
      case 'merge_requests/12/approvals': {
        // Unless a project on Premium asks for it, a push takes no approval away.
        const deciding = reviews.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
        const approved_by = [...new Map(deciding.map((each) => [each.user, each])).values()]
          .filter(({ state }) => state === 'APPROVED')
          .map(({ user, at }) => ({
            user: toGitlabUser(user),
            approved_at: this.gitlab.datesApprovals ? at : undefined,
          }));
        return [200, { approved_by }];
      }
      case 'merge_requests/12/notes': {
        // A comment can have the very words of GitLab's own note.
        const notes = reviews.map(({ user, state, at }) => {
          const body =
            state === 'APPROVED' || state === 'COMMENTED' ? 'approved this merge request' : 'requested changes';
          return { system: state !== 'COMMENTED', body, author: toGitlabUser(user), created_at: at };
        });
        return this.page(url, notes.toReversed());
      }
      default: {
        const [, kind, id] = /^(members\/all|\/users)\/(\d+)$/.exec(route) ?? [];
        const user = Object.values(USERS).find((each) => each.id === Number(id));
        if (kind === '/users') return [200, { bot: user === USERS.robot }];
        return user?.access_level ? [200, { access_level: user.access_level }] : [404, { message: '404 Not found' }];
      }
    }
  }

  private redirect(id: number): Reply {
    return [302, {}, { location: `${this.storage}/${id}` }];
  }

  private page(url: URL, all: object[], key?: string): Reply {
    const page = Number(url.searchParams.get('page') ?? 1);
    url.searchParams.set('page', String(page + 1));
    const items = all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
    const body = key ? { total_count: all.length, [key]: items } : items;
    return [200, body, page * PAGE_SIZE < all.length ? { link: `<${url.href}>; rel="next"` } : {}];
  }
}
