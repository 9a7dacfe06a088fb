import http from 'node:http';

export const server = http.createServer(({ url }, response) => {
  const name = /^\/hello\/(\w+)$/.exec(url)?.[1];
  response.writeHead(name ? 200 : 404, { 'content-type': 'application/json' });
  response.end(JSON.stringify(name ? { greeting: `Hello, ${name}` } : {}));
});
