/** The built command, run as a user runs it, beside a small stand-in for the site. */
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { rulesets } from '../../../src/content/rulesets';
import { DEFAULT_SETUP } from '../../../src/core/setup';
import { fly, pilots } from '../../../src/pilot/pilots';
import { startRun } from '../../../src/run/run';
import { summarise } from '../../../src/run/summary';

const home = mkdtempSync(join(tmpdir(), 'contrail-'));
const bin = join(home, 'bin', 'contrail.js');
const node = (...words: string[]) => spawnSync(process.execPath, words, { encoding: 'utf8', timeout: 30_000 });
const contrail = (line: string) => node(bin, ...line.split(' '));

beforeAll(() => {
  const build = node('node_modules/vite/bin/vite.js', 'build', '--ssr', '--outDir', join(home, 'bin'));
  if (build.status !== 0) throw new Error(build.stderr);
  symlinkSync(resolve('node_modules'), join(home, 'node_modules'), 'junction');
  for (const folder of ['dist', 'dist-private']) mkdirSync(join(home, folder));
  const files = {
    'package.json': '{ "type": "module" }',
    'dist/index.html': '<title>Contrail</title>',
    'dist/sw.js': '',
    'dist/manifest.webmanifest': '{}',
    'dist-private/note.txt': 'private',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
});

afterAll(() => rmSync(home, { recursive: true }));

/** A fault is one line on standard error, and nothing else. */
const faultOf = (line: string) => {
  const { status, stdout, stderr } = contrail(line);
  expect({ status, stdout, stderr }).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^contrail: .+\n$/),
  });
  return stderr;
};

it.each([
  ['--help', /contrail \[serve\][^]*contrail fly/],
  ['serve --help', /--port N[^]*--host/],
  ['fly -h', /--difficulty D +easy, normal, hard, insane[^]*--pilot P +ace/],
])('contrail %s explains itself', (line, help) => {
  expect(contrail(line)).toMatchObject({ status: 0, stdout: expect.stringMatching(help), stderr: '' });
});

it.each([
  ['land', /Unknown command "land".*serve, fly/],
  ['--prot 80', /Unknown option "--prot".*--port/],
  ['--port 70000', /port must be a whole number from 0 to 65535/],
  ['fly 2', /Unexpected "2"/],
  ['fly --stage --json', /--stage needs a value/],
  ['fly --json=yes', /--json takes no value/],
  ['fly --seed -1', /seed must be .*not "-1"/],
  ['fly --pilot baron', /Unknown pilot "baron".*ace/],
])('contrail %s names its fault', (line, cause) => {
  expect(faultOf(line)).toMatch(cause);
});

describe('contrail fly', () => {
  it('prints one JSON object, which is the result of the run that was asked for', () => {
    const { status, stdout } = contrail('fly --stage 1 --difficulty=hard --ship lance --seed 7 --pilot idle --json');
    const run = startRun(rulesets, { ...DEFAULT_SETUP, stage: 1, difficulty: 'hard', ship: 'lance', seed: 7 });
    fly(run, pilots.idle);
    expect([status, JSON.parse(stdout)]).toEqual([0, summarise(run.world)]);
    expect(Object.keys(JSON.parse(stdout)).join(' ')).toBe(
      'cleared ticks score hitsTaken bombsUsed loops peakBullets hash',
    );
  });

  it('says in words how a run ended, and stops one at its time limit', () => {
    expect(contrail('fly --minutes 1').stdout).toMatch(/^Stopped after 60.0 s with [\d,]+ points.\nHits 0/);
  });
});

describe('contrail serve', () => {
  let server: ChildProcess;
  let address: URL;

  /** Unlike `fetch`, this sends the path just as it is written. */
  const request = async (path: string, headers = {}) => {
    const { hostname, port } = address;
    const [response] = (await once(get({ hostname, port, path, headers }), 'response')) as [IncomingMessage];
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };

  beforeAll(async () => {
    server = spawn(process.execPath, [bin, '--port', '0']);
    const [greeting] = await once(server.stdout!, 'data');
    address = new URL(/http:\S+/.exec(String(greeting))![0]);
  });

  afterAll(() => void server.kill());

  it('serves the page at the loopback address that it prints', async () => {
    expect(address.hostname).toBe('127.0.0.1');
    expect(await request('/?debug')).toMatchObject({ status: 200, body: '<title>Contrail</title>' });
  });

  it.each([
    ['/sw.js', 'text/javascript'],
    ['/manifest.webmanifest', 'application/manifest+json'],
  ])('serves %s as %s, never to be used stale', async (path, type) => {
    expect((await request(path)).headers).toMatchObject({ 'content-type': type, 'cache-control': 'no-cache' });
  });

  it.each([
    '/missing.js',
    '/../package.json',
    '/%2e%2e/package.json',
    '/..%2fpackage.json',
    '/..%5cpackage.json',
    '/../dist-private/note.txt',
    '/%00',
    '/%E0%A4',
  ])('has nothing at %s', async (path) => {
    expect(await request(path)).toMatchObject({ status: 404, body: '' });
  });

  it('outlives a range that runs backwards', async () => {
    expect(await request('/', { range: 'bytes=9-2' })).toMatchObject({ status: 200, body: '<title>Contrail</title>' });
  });

  it('says when its port is busy', () => {
    expect(faultOf(`serve --port ${address.port}`)).toContain(`Port ${address.port} is in use`);
  });

  it('says when the game is not built', () => {
    renameSync(join(home, 'dist'), join(home, 'away'));
    onTestFinished(() => renameSync(join(home, 'away'), join(home, 'dist')));
    expect(faultOf('serve --port 0')).toContain('npm run build');
  });
});
