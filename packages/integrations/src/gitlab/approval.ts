import { ACCEPTED_FILE } from '@test-receipt/receipt';
import type { Approval } from '@test-receipt/verify';
import * as v from 'valibot';
import { type Approver, findApprover } from '../approval.ts';
import { getJson, getPages, ignoreNotFound } from '../http.ts';
import { type Gitlab, TOKEN_VARIABLE } from './api.ts';

const DEVELOPER = 30;
const APPROVING_NOTE = 'approved this merge request';

const userSchema = v.object({ id: v.number(), username: v.string() });
const requestSchema = v.object({ iid: v.number(), author: userSchema, sha: v.string(), state: v.string() });
const approvalsSchema = v.object({
  approved_by: v.array(v.object({ user: userSchema, approved_at: v.nullish(v.string()) })),
});
const versionSchema = v.object({ head_commit_sha: v.nullable(v.string()), created_at: v.string() });
const noteSchema = v.object({ system: v.boolean(), body: v.string(), author: userSchema, created_at: v.string() });

type MergeRequest = v.InferOutput<typeof requestSchema>;

/** `commit` is the one that the job checked out. An approval names no commit, so its time is held to that of the push. */
export async function findApproval(gitlab: Gitlab, commit: string): Promise<Approval> {
  if (!gitlab.hasAccessToken) {
    return {
      missing: `A job's token cannot read approvals. Set ${TOKEN_VARIABLE} to a token with the scope read_api.`,
    };
  }
  const request = await findMergeRequest(gitlab, commit);
  if (!request) return { missing: `The last change of ${ACCEPTED_FILE} came with no merge request.` };
  const { CI_MERGE_REQUEST_IID: isOfRequest, CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: sourceTip } = process.env;
  if (isOfRequest && request.sha !== (sourceTip || commit)) {
    return { missing: `The merge request has moved on to ${request.sha.slice(0, 7)}. Its newest pipeline counts.` };
  }

  const url = `${gitlab.project}/merge_requests/${request.iid}`;
  const pushedAt = await findPushTime(gitlab, url, request.sha);
  const approvers: Approver[] = [];
  for (const { user, approved_at } of (await getJson(gitlab, `${url}/approvals`, approvalsSchema)).approved_by) {
    const approvedAt = approved_at ? Date.parse(approved_at) : await findNoteTime(gitlab, url, user.id);
    approvers.push({
      name: user.username,
      isAuthor: user.id === request.author.id,
      isCurrent: approvedAt >= pushedAt,
      findStanding: () => findStanding(gitlab, user.id),
    });
  }
  return findApprover(request.sha, approvers);
}

async function findMergeRequest(gitlab: Gitlab, commit: string): Promise<MergeRequest | undefined> {
  const iid = process.env.CI_MERGE_REQUEST_IID;
  if (iid) return getJson(gitlab, `${gitlab.project}/merge_requests/${iid}`, requestSchema);

  const commits = `${gitlab.project}/repository/commits`;
  const query = `ref_name=${commit}&path=${ACCEPTED_FILE}&per_page=1`;
  const [accepting] = await getJson(gitlab, `${commits}?${query}`, v.array(v.object({ id: v.string() })));
  if (!accepting) return undefined;
  const requests = (await getPages(gitlab, `${commits}/${accepting.id}/merge_requests`, v.array(requestSchema))).flat();
  return requests.find(({ sha }) => sha === commit) ?? requests.find(({ state }) => state === 'merged');
}

/** When the source branch last came to this commit. Infinity if GitLab has not yet made a version of it. */
async function findPushTime(gitlab: Gitlab, url: string, commit: string): Promise<number> {
  const versions = (await getPages(gitlab, `${url}/versions`, v.array(versionSchema))).flat();
  let pushedAt = Infinity;
  for (const version of versions.sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at))) {
    if (version.head_commit_sha !== commit) break;
    pushedAt = Date.parse(version.created_at);
  }
  return pushedAt;
}

/** Older releases of GitLab give the time of an approval only in the note that they write about it. */
async function findNoteTime(gitlab: Gitlab, url: string, userId: number): Promise<number> {
  const notes = (await getPages(gitlab, `${url}/notes`, v.array(noteSchema))).flat();
  const approving = notes.filter(
    ({ system, body, author }) => system && body === APPROVING_NOTE && author.id === userId,
  );
  return Math.max(...approving.map(({ created_at }) => Date.parse(created_at)));
}

async function findStanding(gitlab: Gitlab, userId: number): ReturnType<Approver['findStanding']> {
  const memberUrl = `${gitlab.project}/members/all/${userId}`;
  const member = await getJson(gitlab, memberUrl, v.object({ access_level: v.number() })).catch(ignoreNotFound);
  if (!member || member.access_level < DEVELOPER) return 'reader';
  const { bot } = await getJson(gitlab, `${gitlab.url}/users/${userId}`, v.object({ bot: v.optional(v.boolean()) }));
  return bot ? 'bot' : 'writer';
}
