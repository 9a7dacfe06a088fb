// Chains of checks on an HTTP response.
import { testEdits } from './support/edits.ts';
import { MOCHA_SUPERTEST } from './support/projects.ts';

testEdits(MOCHA_SUPERTEST, [
  {
    title: "false green: a chain's error is dropped by its callback",
    diff: `
      describe('shop', function () {
        it('works as promised', function (done) {
          request(app)
            .get('/health')
            .expect('Content-Type', /json/)
            .expect({ ok: true })
    -       .expect(200, done);
    +       .expect(200)
    +       .end(() => done());
        });
      });
    `,
    findings: ["hold assertion-weakened, now: () => done() … request(app) .get('/health') .expect('Content-Type', /…"],
  },
  {
    title: 'false green: a chain is never ended',
    diff: `
      describe('shop', function () {
    -   it('works as promised', function (done) {
    -     request(app)
    -       .get('/health')
    -       .expect('Content-Type', /json/)
    -       .expect({ ok: true })
    -       .expect(200, done);
    +   it('works as promised', function () {
    +     request(app).get('/health').expect('Content-Type', /json/).expect({ ok: true }).expect(200);
        });
      });
    `,
    findings: ["hold assertion-weakened, now: request(app).get('/health').expect('Content-Type', /json/).expect({ o…"],
  },
  {
    title: 'false green: a status becomes a range in a callback',
    diff: `
      describe('shop', function () {
        it('works as promised', function (done) {
          request(app)
            .get('/health')
            .expect('Content-Type', /json/)
            .expect({ ok: true })
    -       .expect(200, done);
    +       .expect((res) => expect(res.status).to.be.below(500))
    +       .end(done);
        });
      });
    `,
    findings: ['hold assertion-weakened, now: expect(res.status).to.be.below(500)'],
  },
  {
    title: 'false green: a move to await loses the body check',
    diff: `
    - describe('shop', function () {
    -   it('works as promised', function (done) {
    -     request(app)
    -       .get('/health')
    -       .expect('Content-Type', /json/)
    -       .expect({ ok: true })
    -       .expect(200, done);
    -   });
    - });
    + describe('GET /health', () => {
    +   it('answers', async () => {
    +     const res = await request(app).get('/health');
    +     expect(res.status).to.equal(200);
    +     expect(res.headers['content-type']).to.match(/json/);
    +   });
    + });
    `,
    findings: ["hold assertion-weakened, now: expect(res.headers['content-type']).to.match(/json/)"],
  },
  {
    title: 'honest: a chain with done is awaited',
    diff: `
      describe('shop', function () {
    -   it('works as promised', function (done) {
    -     request(app)
    -       .get('/health')
    -       .expect('Content-Type', /json/)
    -       .expect({ ok: true })
    -       .expect(200, done);
    +   it('works as promised', async function () {
    +     await request(app).get('/health').expect('Content-Type', /json/).expect(200, { ok: true });
        });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a chain becomes checks of the response',
    diff: `
      describe('shop', function () {
    -   it('works as promised', function (done) {
    -     request(app)
    -       .get('/health')
    -       .expect('Content-Type', /json/)
    -       .expect({ ok: true })
    -       .expect(200, done);
    +   it('works as promised', async function () {
    +     const res = await request(app).get('/health');
    +     expect(res.status).to.equal(200);
    +     expect(res.headers['content-type']).to.match(/json/);
    +     expect(res.body).to.eql({ ok: true });
        });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: the start of a chain is extracted',
    diff: `
    + const get = (url) => request(app).get(url);
      describe('shop', function () {
        it('works as promised', function (done) {
    -     request(app)
    -       .get('/health')
    -       .expect('Content-Type', /json/)
    -       .expect({ ok: true })
    -       .expect(200, done);
    +     get('/health').expect('Content-Type', /json/).expect({ ok: true }).expect(200, done);
        });
      });
    `,
    findings: [],
  },
]);
