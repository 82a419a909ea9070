// Serves real repositories over HTTP on loopback, through git's own server program.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import { fileURLToPath } from 'node:url';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

/**
 * `repositories` maps OWNER/NAME to a folder. The server has a thread of its own, because the product waits for git
 * synchronously. Each request is written to `logFile`, with the bytes that were sent in answer.
 */
export async function serveGit(repositories, logFile, { allowsFilters = true, isSilent = false } = {}) {
  fs.writeFileSync(logFile, '');
  const worker = new Worker(fileURLToPath(import.meta.url), {
    workerData: { repositories, logFile, allowsFilters, isSilent },
  });
  const port = await new Promise((resolve, reject) => worker.once('message', resolve).once('error', reject));
  worker.unref();
  return {
    url: `http://127.0.0.1:${port}`,
    requests: () => fs.readFileSync(logFile, 'utf8').split('\n').filter(Boolean).map(JSON.parse),
    close: () => worker.terminate(),
  };
}

async function answer(request, response) {
  const { repositories, logFile, allowsFilters, isSilent } = workerData;
  if (isSilent) return;
  const url = new URL(request.url, 'http://127.0.0.1');
  const [, name, rest] = /^\/(.+?)\.git(\/.*)$/.exec(url.pathname) ?? [];
  const note = (fields) =>
    fs.appendFileSync(
      logFile,
      `${JSON.stringify({ name, hasToken: 'authorization' in request.headers, ...fields })}\n`,
    );
  if (!repositories[name]) return (note({ bytes: 0 }), response.writeHead(404).end());
  const backend = spawn('git', ['-c', `uploadpack.allowFilter=${allowsFilters}`, 'http-backend'], {
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: repositories[name],
      GIT_HTTP_EXPORT_ALL: '1',
      REQUEST_METHOD: request.method,
      PATH_INFO: rest,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: request.headers['content-type'] ?? '',
      GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'] ?? '',
    },
  });
  request.pipe(backend.stdin).on('error', () => undefined);
  const output = Buffer.concat(await backend.stdout.toArray());
  const split = output.indexOf('\r\n\r\n');
  const headers = output
    .toString('latin1', 0, split)
    .split('\r\n')
    .map((line) => line.split(': '));
  const body = output.subarray(split + 4);
  note({ bytes: body.length, isPack: body.includes('packfile\n') });
  response.writeHead(200, Object.fromEntries(headers)).end(body);
}

if (!isMainThread && workerData?.repositories) {
  const server = http.createServer(answer).listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));
}
