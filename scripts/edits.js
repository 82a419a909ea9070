// Runs __tests__/edits/command.js, which imports TypeScript and so must be bundled first.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { importBundled } from './load-source.js';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'triage-command-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));
await importBundled({ entryPoints: ['__tests__/edits/command.js'] }, folder);
