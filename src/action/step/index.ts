import { runStep } from './step.ts';
import { addSecrets, secretsIn } from '../../logs/redact.ts';

addSecrets(secretsIn(process.env));
process.exitCode = await runStep();
