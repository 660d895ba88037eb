// Cuts the routes that the Action uses out of GitHub's OpenAPI description, for the tests' stand-in to check requests
// against. The description is 400 MB, so it is no dependency.
// Usage: npm install --prefix DIR @octokit/openapi && node .ci/github-routes.mjs DIR
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const used = `repos/get-content repos/get-commit pulls/get pulls/list-files users/get-authenticated issues/list-comments
  issues/create-comment issues/update-comment issues/delete-comment checks/create checks/update checks/get
  checks/list-for-ref actions/list-workflow-run-artifacts actions/download-artifact`.split(/\s+/);

const folder = join(process.argv[2], 'node_modules/@octokit/openapi');
const read = (file) => JSON.parse(readFileSync(join(folder, file), 'utf8'));

const routes = Object.entries(read('generated/api.github.com.deref.json').paths).flatMap(([path, methods]) =>
  Object.entries(methods)
    .filter(([, { operationId }]) => used.includes(operationId))
    .map(([method, { operationId, parameters = [], requestBody }]) => ({
      id: operationId,
      method: method.toUpperCase(),
      path,
      parameters: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
      body: requestBody?.content['application/json'].schema,
    })),
);

const prose = (key, value) =>
  ['description', 'example', 'examples', 'discriminator'].includes(key) && value?.type === undefined
    ? undefined
    : value;
const source = JSON.stringify(`@octokit/openapi ${read('package.json').version}, MIT`);
writeFileSync(
  '__tests__/support/github-routes.json',
  `{"source": ${source}, "routes": [\n${routes.map((route) => JSON.stringify(route, prose)).join(',\n')}\n]}\n`,
);
