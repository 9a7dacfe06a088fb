// Makes one finding of many: always where they have one cause, and else only as far as a verdict needs to stay readable.
import { groupBy, type NonEmpty, sha256 } from '@test-receipt/receipt';
import type { FindingWording } from '../rule-context.ts';
import type { Level } from '../rule-table.ts';
import { describeTests } from '../rules/reporting/tests.ts';
import { formatCount, formatLocation, formatTitle } from '../wording.ts';
import type { MarkAccepted } from './acceptance.ts';
import { identifyEdit } from './edit-pattern.ts';
import type { GradedFinding } from './graded-finding.ts';

type Members = NonEmpty<GradedFinding>;

interface Grouping {
  /** Findings with the same key belong together. One without a key stays as it is. */
  getKey: (finding: GradedFinding) => string | undefined;
  writeMessage: (members: Members) => string;
}

/** More findings than this are skimmed and not read. Notes count apart from the others. */
const MAX_FINDINGS = 5;

/** A line of a table or a helper, or a statement with several claims. */
const SAME_PLACE: Grouping = {
  getKey: (finding) => (showsText(finding) ? `${formatLocation(finding)}\0${finding.after}` : undefined),
  writeMessage(members) {
    const [{ message, tests = [], what = '' }] = members;
    const all = [...new Set(members.flatMap((each) => each.tests ?? []))];
    return all.length > tests.length ? describeTests(all, what).message : message;
  },
};

const SAME_EDIT: Grouping = {
  getKey: ({ before = '', after = '' }) => (before || after ? identifyEdit(before, after) : undefined),
  writeMessage: (members) => `The same edit in ${countPlaces(members)} places: ${members[0].what}`,
};

/** The old tests all fail for one change of source, as far as a run can tell. */
const SAME_REPLAY: Grouping = { getKey: ({ failure }) => failure && '', writeMessage: describeCrowd };

/** The mutants of one function, which as a rule one more test would catch. */
const SAME_FUNCTION: Grouping = {
  getKey: ({ sourceFunction }) => sourceFunction,
  writeMessage: ([{ message }]) => message,
};

/** From the narrowest to the widest. A repeated edit is kept apart from the odd ones for as long as possible. */
const CROWDS: Grouping[] = [
  { getKey: (finding) => (isRepeated(finding) ? undefined : identifyTests(finding)), writeMessage: describeCrowd },
  { getKey: (finding) => (isRepeated(finding) ? undefined : finding.file), writeMessage: describeCrowd },
  { getKey: (finding) => (isRepeated(finding) ? undefined : ''), writeMessage: describeCrowd },
  { getKey: () => '', writeMessage: describeCrowd },
];

/**
 * Only findings of one rule and level are grouped, and accepted ones only with each other. So a group is accepted if
 * all its members are, and a new finding never hides among accepted ones. The first member is the group's example.
 */
export function groupFindings(all: GradedFinding[], markAccepted: MarkAccepted): GradedFinding[] {
  let findings = all;
  const merge = (grouping: Grouping, admits: (finding: GradedFinding) => boolean, surplus = Infinity): void => {
    const merged = new Map<GradedFinding, GradedFinding | undefined>();
    let saved = 0;
    for (const group of listGroups(findings.filter(admits), grouping)) {
      if (saved >= surplus) break;
      for (const member of group) merged.set(member, undefined);
      merged.set(group[0], markAccepted(createGroup(group, grouping)));
      saved += group.length - 1;
    }
    findings = findings.flatMap((each) => (merged.has(each) ? (merged.get(each) ?? []) : each));
  };

  merge(SAME_FUNCTION, () => true);
  merge(SAME_PLACE, () => true);
  merge(SAME_EDIT, () => true);
  merge(SAME_REPLAY, () => true);
  for (const level of ['note', 'review', 'hold'] satisfies Level[]) {
    for (const crowd of CROWDS) {
      const count = findings.filter((each) => (each.level === 'note') === (level === 'note')).length;
      if (count > MAX_FINDINGS) merge(crowd, (each) => each.level === level, count - MAX_FINDINGS);
    }
  }
  return findings;
}

/** The groups of two or more, the largest first. */
function listGroups(findings: GradedFinding[], grouping: Grouping): Members[] {
  const groups = groupBy(findings, (finding) => {
    const { rule, level, accepted, urgency, what } = finding;
    const key = what === undefined && grouping !== SAME_FUNCTION ? undefined : grouping.getKey(finding);
    return key === undefined ? undefined : [rule, level, accepted === undefined, urgency, key].join('\0');
  });
  groups.delete(undefined);
  return [...groups.values()].filter(({ length }) => length > 1).sort((a, b) => b.length - a.length);
}

function createGroup(group: Members, { writeMessage }: Grouping): GradedFinding {
  const [first, ...others] = group;
  const members: Members = [
    ...(first.members ?? [first]),
    ...others.flatMap((each) => each.members ?? each),
  ] as Members;
  const reasons = new Set(group.flatMap(({ accepted }) => accepted ?? []));
  const digests = members.map(({ digest }) => digest).sort();
  return {
    ...first,
    ...describeGroup(members, writeMessage),
    members,
    tests: [...new Set(members.flatMap(({ tests }) => tests ?? []))],
    digest: sha256(digests.join()),
    formerly: undefined,
    replaces: undefined,
    accepted: reasons.size > 0 ? [...reasons].join('; ') : undefined,
  };
}

function describeGroup(members: Members, writeMessage: Grouping['writeMessage']): FindingWording {
  const [first, ...others] = members;
  // Findings that say the same of their tests, and show nothing else, add up to one about all those tests.
  if (members.every((each) => each.what === first.what && each.tests && !showsText(each))) {
    const tests = members.flatMap((each) => each.tests ?? []);
    const { message, details, file, line } = describeTests(tests, first.what ?? '');
    return { message, details, file, line };
  }

  const message = writeMessage(members);
  const isNews = (each: GradedFinding): boolean => formatMember(each) !== formatMember(first);
  const lines = others.filter(isNews).flatMap((each) => [formatMember(each), ...(each.details ?? [])]);
  const example = message === first.message ? [] : [first.message];
  return { message, details: [...new Set([...example, ...(first.details ?? []), ...lines])] };
}

function formatMember({ message, before, after, ...place }: GradedFinding): string {
  const texts = (before ?? after) ? `  ${before ?? ''} → ${after ?? ''}` : '';
  return `also ${formatLocation(place)}  ${message}${texts}`.replace(/\s*\n\s*/g, ' ').trimEnd();
}

function describeCrowd(members: Members): string {
  const [first] = members;
  const files = new Set(members.map(({ file }) => file)).size;
  const [test, otherTest] = new Set(members.flatMap(({ tests }) => tests ?? []));
  const where = test && !otherTest ? formatTitle(test) : formatCount(files, 'file');
  const isAlike = members.every(({ what }) => what === first.what);
  return `${members.length} changes in ${where}${isAlike ? '' : ', such as'}: ${first.what}`;
}

function showsText({ before, after }: GradedFinding): boolean {
  return (before ?? after) !== undefined;
}

function countPlaces(members: GradedFinding[]): number {
  return new Set(members.map(formatLocation)).size;
}

function isRepeated({ members = [] }: GradedFinding): boolean {
  return countPlaces(members) > 1 && new Set(members.map(SAME_EDIT.getKey)).size === 1 && members.some(showsText);
}

function identifyTests({ tests }: GradedFinding): string | undefined {
  return tests?.map((test) => `${test.file}\0${formatTitle(test)}`).join('\0');
}
