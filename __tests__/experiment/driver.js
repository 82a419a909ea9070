// A small experiment in a process of its own, with a fault at the Nth change that it makes to the disk.
import fs from 'node:fs';
import { catchInterrupts, runCommand } from '../../src/experiment/process.ts';
import { openWorkTree } from '../../src/experiment/work-tree/work-tree.ts';

const { commits = [], command = 'true', fault, at = Infinity } = JSON.parse(process.argv[2]);
const NEED_ROOM = ['writeFileSync', 'mkdirSync', 'mkdtempSync', 'copyFileSync', 'linkSync', 'symlinkSync'];
let steps = 0;
let isRestoring = false;
for (const name of [...NEED_ROOM, 'renameSync', 'unlinkSync', 'rmdirSync', 'rmSync', 'lutimesSync']) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (++steps === at && fault !== 'full') process.kill(process.pid, fault);
    // Undoing frees the room that a folder needs.
    const isRefused = NEED_ROOM.includes(name) && !(isRestoring && name === 'mkdirSync');
    if (steps >= at && fault === 'full' && isRefused)
      throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC', syscall: name });
    return real(...args);
  };
}

const interrupts = catchInterrupts();
const { signal } = interrupts;
const cwd = process.cwd();
const workTree = await openWorkTree(cwd, { say: console.log, signal });
try {
  await runCommand(command, { cwd, signal, live: true });
  const checkout = commits.length > 0 && (await workTree.begin());
  for (const commit of commits) {
    await checkout.put(commit === 'head' ? checkout.head : commit, signal);
    await runCommand(command, { cwd, signal, live: true });
    if (commit === 'head') checkout.resetOutputs();
  }
} catch (error) {
  console.log(error.message);
} finally {
  isRestoring = true;
  await workTree.close();
  interrupts.stop();
}
console.log(`steps: ${steps}`);
