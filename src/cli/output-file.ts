import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import { InputError, messageOf } from '../model/errors.ts';

/** Checked first, so that a long run is not made in vain. */
export function writable(file: string): string {
  const whole = path.resolve(file);
  try {
    const stat = statSync(whole, { throwIfNoEntry: false });
    if (stat?.isDirectory()) throw new Error('it is a folder');
    accessSync(stat ? whole : path.dirname(whole), constants.W_OK);
    return whole;
  } catch (error) {
    throw new InputError(`--output "${file}" cannot be written: ${messageOf(error)}.`);
  }
}
