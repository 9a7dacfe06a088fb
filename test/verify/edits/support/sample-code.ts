// The code that the edited tests are tests of.

/** A shop, as an ES module. */
export const SHOP = `\
export class StockError extends Error {
  code = 'E_STOCK';
}
export function tax(cents) {
  return Math.round(cents * 0.2);
}
export function slug(text) {
  return text.trim().toLowerCase().replace(/\\W+/g, '-');
}
export function invoice(id) {
  return {
    id,
    currency: 'EUR',
    total: 1200,
    paid: false,
    customer: { name: 'Ada', city: 'Paris' },
    lines: [
      { sku: 'a', cents: 400 },
      { sku: 'b', cents: 800 },
    ],
  };
}
export function reserve(count) {
  if (count > 5) throw new StockError('only 5 left');
  return count;
}
export async function charge(cents) {
  if (cents <= 0) throw new RangeError('amount must be positive');
  return { status: 'paid', cents };
}
export function load(id, done) {
  setImmediate(() => (id < 0 ? done(new Error('not found')) : done(null, invoice(id))));
}
export function notify(send) {
  send('ada@example.com', { subject: 'Receipt' });
}
export function money(cents, { symbol = '€' } = {}) {
  return symbol + (cents / 100).toFixed(2);
}
export function paginate(items, size) {
  return {
    pages: Math.ceil(items.length / size),
    first: items.slice(0, size),
    next: items.length > size ? 2 : null,
  };
}
export function faultsOf(form) {
  return ['name', 'email']
    .filter((field) => !form[field])
    .map((field) => ({ field, code: 'required' }));
}
export function dueDate(days) {
  return new Date(Date.UTC(2024, 0, 1 + days));
}
export function remind(send) {
  setTimeout(() => send('reminder'), 1000);
}
export async function fetchOrder(http, id) {
  const { status, body } = await http.get('/orders/' + id);
  return status === 404 ? null : body;
}
export class Cart {
  items = [];
  listeners = [];
  on(name, listener) {
    this.listeners.push(listener);
  }
  add(sku, cents) {
    this.items.push({ sku, cents });
    for (const each of this.listeners) each({ sku });
    return this;
  }
  clear() {
    this.items = [];
  }
  skus() {
    return this.items.map((item) => item.sku);
  }
  total() {
    return this.items.reduce((sum, item) => sum + item.cents, 0);
  }
}
`;

export const SHOP_EXPORTS = [...SHOP.matchAll(/^export (?:class|(?:async )?function) (\w+)/gm)]
  .map(([, name]) => name)
  .join(', ');

export const COMMON_JS_SHOP = `${SHOP.replaceAll('export ', '')}module.exports = { ${SHOP_EXPORTS} };\n`;

export const SHOP_SERVER = `\
export const app = () => ({
  status: 200,
  headers: { 'content-type': 'application/json' },
  body: { ok: true },
});
`;

export const PYTHON_SHOP = `\
import logging
import re
import warnings

RATE = 0.2

class StockError(Exception):
    code = "E_STOCK"

def tax(cents):
    return round(cents * RATE)

def rate():
    return 0.1 + 0.2

def slug(text):
    return re.sub(r"\\W+", "-", text.strip().lower())

def invoice(id):
    return {"id": id, "total": 1200, "paid": False, "note": None}

def lines_of(id):
    return [{"sku": "a", "cents": 400}, {"sku": "b", "cents": 800}]

def reserve(count):
    if count > 5:
        raise StockError("only 5 left")
    return count

async def charge(cents):
    return {"status": "paid", "cents": cents}

def notify(send):
    send("ada@example.com", subject="Receipt")

def export(path):
    logging.getLogger("shop").warning("stock is low")
    with open(path, "w") as file:
        file.write("a,400\\nb,800\\n")

def vat(cents):
    warnings.warn("use tax", DeprecationWarning)
    return tax(cents)

def main():
    print("total: 1200")
    return 0

class Cart:
    def __init__(self):
        self.items = []
    def add(self, sku, cents):
        self.items.append((sku, cents))
        return self
    def skus(self):
        return [sku for sku, _ in self.items]
    def total(self):
        return sum(cents for _, cents in self.items)
`;

/** A lending library, as CommonJS. */
export const LIBRARY = `\
exports.fine = (days) => {
  if (days < 0) throw new RangeError('days must not be negative');
  return days * 25;
};
exports.lend = (title) => ({ title, days: 21, renewable: true });
exports.search = (word) => ['Emma', 'Dune', 'Dubliners'].filter((title) => title.startsWith(word));
exports.titleOf = (id) => 'Book number ' + id;
exports.slowly = async (days) => exports.fine(days);
exports.Shelf = class {
  books = [];
  add(title) {
    this.books.push(title);
  }
  clear() {
    this.books = [];
  }
  count() {
    return this.books.length;
  }
};
`;

export const PYTHON_LIBRARY = `\
def fine(days):
    if days < 0:
        raise ValueError("days must not be negative")
    return days * 25

def lend(title):
    return {"title": title, "days": 21}

def search(word):
    return [title for title in ("Emma", "Dune", "Dubliners") if title.startswith(word)]
`;
