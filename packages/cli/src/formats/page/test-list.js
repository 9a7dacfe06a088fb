// Runs in the page. Search goes over every test; only the first matches become elements.
const STEP = 100;
const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function listTests({ words, tests }) {
  const [filter, list, found, more] = ['filter', 'tests', 'found', 'more'].map(byId);
  const texts = tests.map(([, title, about]) => `${title} ${about}`.toLowerCase());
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
    const wanted = filter.elements.words.value.toLowerCase().split(/\s+/);
    const status = filter.elements.status.value;
    matches = tests.filter((test, n) => (!status || test[0] === status) && wanted.every((w) => texts[n].includes(w)));
    list.replaceChildren();
    showMore();
  }

  filter.addEventListener('input', search);
  filter.addEventListener('submit', (event) => event.preventDefault());
  // The button moves down or goes, so the keyboard carries on from the first new test.
  more.addEventListener('click', () => Object.assign(showMore()[0], { tabIndex: -1 }).focus());
  search();
}

if (byId('data')) listTests(JSON.parse(byId('data').textContent));
