// Whether a condition of a CI job keeps it from running on pull requests. What is not understood does not.
import { type Limit, type Place, REACH } from './model.ts';
import { formatValue } from './value.ts';

const NEVER = /^(false|0|null|!true|1==0|0==1)$/;

/** Without spaces and quotes, in GitHub's terms and in GitLab's. */
const ON_SOME_BRANCHES = [
  /^github\.event_name(==push|!=pull_request)$/,
  /^github\.ref(_name)?==(?!refs\/(pull|tags))/,
  /^\$CI_COMMIT_(BRANCH|REF_NAME)==/,
  /^\$CI_PIPELINE_SOURCE!=merge_request_event$/,
];
const ON_NO_CHANGE = [
  /^github\.event_name==(schedule|workflow_dispatch|release)$/,
  /^(startsWith\(github\.ref,refs\/tags|github\.ref_type==tag)/,
  /^\$CI_COMMIT_TAG($|=~)/,
  /^\$CI_PIPELINE_SOURCE==(schedule|web|api|trigger)$/,
];

export function readCondition(place: Place | undefined): Limit[] {
  if (!place) return [];
  const reach = measureReach(formatValue(place.value).replace(/\$\{\{|\}\}|[\s'"]/g, ''));

  return [{ reach: Math.max(reach, REACH.none), reason: reach < 0 ? 'switched-off' : 'not-on-pull-requests', place }];
}

/** Less than 0 for a condition that never holds. */
function measureReach(condition: string): number {
  const alternatives = splitOutsideBrackets(condition, '||');
  if (alternatives.length > 1) return Math.max(...alternatives.map(measureReach));
  const demands = splitOutsideBrackets(condition, '&&');
  if (demands.length > 1) return Math.min(...demands.map(measureReach));
  if (/^\(.*\)$/.test(condition)) return measureReach(condition.slice(1, -1));
  if (NEVER.test(condition)) return -1;
  if (ON_NO_CHANGE.some((pattern) => pattern.test(condition))) return REACH.none;
  return ON_SOME_BRANCHES.some((pattern) => pattern.test(condition)) ? REACH.someBranches : REACH.pullRequests;
}

function splitOutsideBrackets(text: string, operator: string): string[] {
  const pieces = [''];
  let depth = 0;
  for (const token of text.split(/([()]|&&|\|\|)/)) {
    depth += Number(token === '(') - Number(token === ')');
    if (depth === 0 && token === operator) pieces.push('');
    else pieces[pieces.length - 1] += token;
  }
  return pieces;
}
