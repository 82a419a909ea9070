// A service that outlives the runs may keep what the change's first run did to it.
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { serviceAmong } from '../../src/experiment/carry-over/services.ts';
import { traceIn } from '../../src/experiment/trace.ts';
import { temporaryFolder } from '../support/repo.js';
import { HEAVIER, run, SLOWER } from './mill.js';

/** Answers with the lowest number that it was ever sent, and stops at a zero. */
async function store(address, onTestFinished) {
  let lowest = 3;
  const server = net.createServer((socket) =>
    socket.on('data', (data) => {
      socket.end(String((lowest = Math.min(lowest, Number(data)))));
      if (lowest === 0) server.close();
    }),
  );
  onTestFinished(() => server.close());
  await once(server.listen(address), 'listening');
  return { server, address: address.path ? address : { ...address, port: server.address().port } };
}

const LOOPBACK = { host: '127.0.0.1', port: 0 };
const ASK = `const ask = (address, then) => require('net').connect(address).end(String(require('./speed.js')))
  .on('data', (speed) => require('assert').equal(String(speed), '3', 'the speed is ' + speed)).on('close', () => then?.());\n`;
const project = (check, speed) => ({
  files: { 'speed.js': 'module.exports = 3;\n', 'check.js': ASK + check },
  change: { 'speed.js': ['3', speed] },
  command: [process.execPath, 'check.js'],
});
const asking = (address, speed) => project(`ask(${JSON.stringify(address)});`, speed);

describe.runIf(process.platform === 'linux').concurrent('a base that fails alike', { timeout: 120_000 }, () => {
  it.for([
    ['a port', () => LOOPBACK],
    ['a Unix socket', () => ({ path: path.join(temporaryFolder(), 'store') })],
  ])('is no excuse if it calls a service on %s', async ([, place], { onTestFinished }) => {
    const { address } = await store(place(), onTestFinished);
    const { failure } = await run(asking(address, '2'));
    expect(failure).toMatchObject({ verdict: 'unknown', nextStep: expect.stringContaining('start that service') });
  });

  it('is no excuse if the first run brought the service down', async ({ onTestFinished }) => {
    const { address } = await store(LOOPBACK, onTestFinished);
    const check = `ask(${JSON.stringify(address)}, () => ask(${JSON.stringify(address)}));`;
    const quiet = project(check, '0');
    quiet.files['check.js'] = quiet.files['check.js'].replace(/'data', .*speed\)\)/, "'data', () => {})");
    expect((await run(quiet)).failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('is an excuse if the service was down all along', async ({ onTestFinished }) => {
    const { server, address } = await store(LOOPBACK, onTestFinished);
    await once(server.close(), 'close');
    expect((await run(asking(address, '1 + 2'))).failure.verdict).toBe('infrastructure');
  });

  it.each([
    ['a port', JSON.stringify(LOOPBACK), '{ host: "127.0.0.1", port: server.address().port }'],
    ['a Unix socket', '"own.sock"', '"own.sock"'],
  ])('is an excuse if it calls a server of its own on %s', async (_, listen, call) => {
    const check = `require('fs').rmSync('own.sock', { force: true });
const server = require('net').createServer((socket) => socket.resume().end('2'));
server.listen(${listen}, () => ask(${call}));`;
    expect((await run(project(check, '1 + 2'))).failure.cause).toBe('broken-base');
  });

  it('is only a lean if it passes under the tracer', async () => {
    const check = `. lib/sack.sh; grep -q 'TracerPid:.[1-9]' /proc/$$/status || { echo 'check.sh:1: error: too slow'; exit 1; }`;
    const { failure } = await run({ change: HEAVIER, command: ['sh', '-c', check] });
    expect(failure).toMatchObject({ verdict: 'unknown', nextStep: expect.not.stringContaining('strace') });
  });

  it('is an excuse if it only asks git for a version, and uses a cache that goes by content', async () => {
    const check =
      'git describe --always; git config user.name; git show -s --format=%cI; [ -f $GOCACHE/a ] || echo 1 > $GOCACHE/a; cat $GOCACHE/a; sh check.sh';
    const project = { history: [SLOWER], change: HEAVIER, env: { GOCACHE: temporaryFolder() } };
    expect((await run({ ...project, command: ['sh', '-c', check] })).failure.cause).toBe('broken-base');
  });

  it("is only a lean if it reads a commit's message, even for a change to documents", async () => {
    const files = {
      'README.md': 'Mill\n',
      'lint.sh': 'git log -1 --format=%s | grep -q ^docs: || { echo "lint.sh:1: error: no type"; exit 1; }\n',
    };
    const { failure } = await run({ files, change: { 'README.md': 'A mill\n' }, command: ['sh', 'lint.sh'] });
    expect(failure.verdict).toBe('unknown');
  });

  it('is only a lean where tracing is forbidden', async () => {
    const tools = temporaryFolder();
    // As strace does then, this lets the command run and writes nothing.
    fs.writeFileSync(`${tools}/strace`, '#!/bin/sh\nwhile [ "$1" != -- ]; do shift; done; shift; exec "$@"\n', {
      mode: 0o755,
    });
    const { failure } = await run({
      history: [SLOWER],
      change: HEAVIER,
      env: { PATH: `${tools}:${process.env.PATH}` },
    });
    expect(failure).toMatchObject({
      verdict: 'unknown',
      leans: 'infrastructure',
      nextStep: expect.stringContaining('strace'),
    });
  });
});

it.each([
  ['is no outage if the first run reached another machine', 'TCP', 443, 1, ['192.0.2.1:443']],
  ['is an outage if the first run reached none', 'TCP', 443, 0, []],
  ['counts by UDP', 'UDP', 8125, 0, ['192.0.2.1:8125']],
  ['does not count if it looks up a name', 'UDP', 53, 1, []],
])('a call to another machine %s', (_, protocol, port, outgoing, expected) => {
  const address = `{sa_family=AF_INET, sin_port=htons(${port}), sin_addr=inet_addr("192.0.2.1")}`;
  const lines = `7 execve("/bin/a", [...], 0x7ffc /* 5 vars */) = 0\n7 connect(3<${protocol}:[17]>, ${address}, 16) = 0\n`;
  const before = { listeners: new Set(), outgoing: 0 };
  const found = serviceAmong(traceIn(lines, '/').calls, [before, { ...before, outgoing }], before);
  expect(found.map(({ file }) => file)).toEqual(expected);
});
