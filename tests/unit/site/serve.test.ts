import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serve } from '../../../src/cli/serve.ts';

const FRONT_PAGE = '<p>Front page</p>'.repeat(200);
const directory = mkdtempSync(join(tmpdir(), 'trickbook site '));
writeFileSync(join(directory, 'index.html'), FRONT_PAGE);
writeFileSync(join(directory, '404.html'), 'Lost');
const { server, url } = await serve({ port: 0, directory });

afterAll(() => {
  server.close();
  rmSync(directory, { recursive: true });
});

test('serves pages compressed, on loopback only', async () => {
  const response = await fetch(url);
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(await response.text()).toBe(FRONT_PAGE);
  expect(server.address().address).toBe('127.0.0.1');
});

test('answers a wrong address with the 404 page', async () => {
  const response = await fetch(`${url}nowhere.html`);
  expect([response.status, await response.text()]).toEqual([404, 'Lost']);
});

test('says why it cannot start', async () => {
  const { port } = server.address();
  await expect(serve({ port, directory })).rejects.toThrow(`Port ${port} is already in use.`);
  await expect(serve({ port: 70000, directory })).rejects.toThrow('from 0 to 65535');
  await expect(serve({ directory: join(directory, 'empty') })).rejects.toThrow('npm run build');
});
