// Test files share their modules, so a hook in a support module would serve only the first file. This runs for each.
import { afterAll } from 'vitest';
import { cleanUps } from './clean-ups.js';

afterAll(() => Promise.all(cleanUps.map(async (cleanUp) => cleanUp())));
