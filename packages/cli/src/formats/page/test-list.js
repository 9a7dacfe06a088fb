// Runs in the page. Search goes over every test; only the first matches become elements.
const STEP = 100;
const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const normalize = (text) => text.toLowerCase().trim().replace(/\s+/g, ' ');

/** The tests whose title or place has every word. First come those with that very title, then those with that phrase. */
function findMatches(entries, query) {
  const words = query.split(' ');
  const [exact, phrase, others] = [[], [], []];
  for (const { test, title, place } of entries) {
    if (!words.every((word) => title.includes(word) || place.includes(word))) continue;
    if (query && (title === query || title.endsWith(` › ${query}`))) exact.push(test);
    else (title.includes(query) ? phrase : others).push(test);
  }
  return exact.concat(phrase, others);
}

function listTests({ words, tests }) {
  const [filter, list, found, more] = ['filter', 'test-list', 'found', 'more'].map(byId);
  const choices = [...filter.querySelectorAll('[name=status]')];
  // A number in a search is a part of a title, and never a line.
  const entries = tests.map((test) => ({
    test,
    title: normalize(test[1]),
    place: normalize(test[2].replace(/:\d+/, '')),
  }));
  let matches = tests;

  function createItem([status, title, about, time, why]) {
    const name = element('span', 'name', element('bdi', '', title), element('small', '', about));
    const row = [element('span', 'status', words[status]), name, element('small', '', time)];
    if (!why) return element('li', status, element('div', 'row', ...row));
    return element('li', status, element('details', '', element('summary', 'row', ...row), element('pre', '', why)));
  }

  function showMore() {
    const items = matches.slice(list.childElementCount, list.childElementCount + STEP).map(createItem);
    list.append(...items);
    found.textContent = matches.length > 0 ? `${list.childElementCount} of ${matches.length}` : 'No test matches';
    more.hidden = list.childElementCount === matches.length;
    return items;
  }

  function search() {
    const all = findMatches(entries, normalize(filter.elements.words.value));
    for (const { value, parentElement } of choices) {
      parentElement.querySelector('.count').textContent = all.filter(([status]) => status === value).length;
    }
    const chosen = choices.filter(({ checked }) => checked).map(({ value }) => value);
    matches = chosen.length > 0 ? all.filter(([status]) => chosen.includes(status)) : all;
    list.replaceChildren();
    showMore();
  }

  filter.addEventListener('input', search);
  filter.addEventListener('submit', (event) => event.preventDefault());
  // On the way back to the page, a browser fills the form in again after this script has run, and sends no input event.
  addEventListener('pageshow', search);
  // The button moves down or goes, so the keyboard carries on from the first new test.
  more.addEventListener('click', () => Object.assign(showMore()[0], { tabIndex: -1 }).focus());
  search();
}

if (byId('data')) listTests(JSON.parse(byId('data').textContent));
