import { expect, it } from 'vitest';
import { judge } from '../../support/core.js';
import { compileEdge, ninjaLog } from '../../support/logs.js';
import { append } from '../../support/mill.js';

it('an option that we only try, and whose code never ends, does not cost the answer', async () => {
  const endless = 'option(SPIN "Spin" OFF)\nfunction(spin)\n  spin()\nendfunction()\nif(SPIN)\n  spin()\nendif()';
  const base = { ...append('CMakeLists.txt', endless), 'extra/bolt.cpp': '#include "grain.h"\nint bolt = weigh(1);\n' };
  const error = "extra/bolt.cpp:2:12: error: use of undeclared identifier 'weigh'";
  const log = ninjaLog(compileEdge('extra/CMakeFiles/bolt.dir/bolt.cpp.o', 'extra/bolt.cpp', error));
  expect((await judge(log, { 'include/grain.h': ['weigh', 'heft'] }, { base })).verdict).toBe('related');
});
