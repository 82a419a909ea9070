import { addSecrets, secretsIn } from '../logs/redact.ts';
import { run } from './run.ts';

addSecrets(secretsIn(process.env));
await run();
