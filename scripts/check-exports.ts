// Runs exported scripts against the real scikit-learn and glmnet. An argument picks the cases whose names hold it.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { wholeText } from '../src-main/tables/export/parts.ts';
import { pythonScript } from '../src-main/tables/export/python.ts';
import { rScript } from '../src-main/tables/export/r.ts';
import type { ScriptRequest } from '../src-main/tables/export/script.ts';
import { CASES, HOSTILE_NAMES } from './check-exports-cases.ts';
import { runPeer } from './peers.ts';

const LANGUAGES = [
  { file: 'fit.py', program: 'python', write: pythonScript },
  { file: 'fit.R', program: 'Rscript', write: rScript },
] as const;

function faultIn(
  output: string,
  { featureNames, choice }: ScriptRequest,
  verdict: RegExp,
): string | undefined {
  if (!verdict.test(output)) return `expected ${verdict}`;
  const lost = HOSTILE_NAMES.find(
    (name) => featureNames.includes(name) && !output.includes(name.replaceAll('\n', ' ')),
  );
  if (lost) return `the name ${lost} was not printed as text`;
  if (!choice) return undefined;
  if (!output.includes('Both choose the same lambda')) return 'another λ was chosen';
  const [, theirs, ours] = /(\S+) +(\S+) +\(its held-out error\)/.exec(output) ?? [];
  return Math.abs(Number(theirs) / Number(ours) - 1) < 1e-4 ? undefined : 'the held-out errors differ';
}

// In a plain C locale R prints other alphabets as codes.
process.env.LC_ALL = 'C.UTF-8';
const folder = mkdtempSync(join(tmpdir(), 'shrinkbox-exports-'));
const cases = CASES.filter(({ name }) => name.includes(process.argv[2] ?? ''));
let failures = 0;
for (const { name, request: makeRequest, verdict = /and Shrinkbox agree/ } of cases) {
  const request = makeRequest();
  for (const { file, program, write } of LANGUAGES) {
    if (write === rScript && request.model.loss === 'hinge') continue;
    writeFileSync(join(folder, file), wholeText(write(request)));
    const output = runPeer(program, [file], folder);
    const fault = faultIn(output, request, verdict);
    console.log(`${fault ? 'FAIL' : 'ok  '} ${file.padEnd(6)} ${name}`);
    if (fault) console.log(`${fault}\n${output}`);
    if (fault) failures++;
  }
}
rmSync(folder, { recursive: true });
process.exitCode = failures > 0 || cases.length === 0 ? 1 : 0;
