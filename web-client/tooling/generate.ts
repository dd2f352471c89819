import { writeFileSync } from 'node:fs';
import { generatedFile, protocolTypes } from './protocol-types';

writeFileSync(generatedFile, await protocolTypes());
