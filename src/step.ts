import { runStep } from './action/step/step.ts';
import { addSecrets, secretsIn } from './extract/redact.ts';

addSecrets(secretsIn(process.env));
process.exitCode = await runStep();
