#!/usr/bin/env node
import { addSecrets, secretsIn } from '../logs/redact.ts';

addSecrets(secretsIn(process.env));
// A reader that has gone must not end the process, which may have a work tree to put back.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
// `run` wraps commands that mostly pass, so it does not wait for the rest of the program to load.
const args = process.argv.slice(2);
process.exitCode =
  args[0] === 'run'
    ? await (await import('./run.ts')).run(args.slice(1))
    : await (await import('./main.ts')).main(args);
