import { run } from './action/run.ts';
import { addSecrets, secretsIn } from './extract/redact.ts';

addSecrets(secretsIn(process.env));
await run();
